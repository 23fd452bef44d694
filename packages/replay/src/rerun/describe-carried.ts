import { accent, counted, type Line } from "@ludolog/core";
import { inputLine } from "../transcript/write.ts";
import type { Carried } from "./carry-over.ts";
import { beforeAndNow } from "./difference.ts";
import type { Halt } from "./play-again.ts";

export const HALTS: Readonly<Record<Halt, string>> = {
  finished: "the game now ends before that",
  privateQuestion: "a private answer, which no log holds, is needed again first",
  notStarted: "the game now crashes as it starts",
  hang: "the game now hangs before that",
};

const NOT_COMPARED =
  ". The old events no longer fit the game, so the replies couldn't be compared.";

/** What a player is told of a move to an edited game. */
export function describeCarried(carried: Carried): Line[] {
  const { inputsPlayed, isCompared, difference, leftOut } = carried;
  const played = `Played ${counted(inputsPlayed, "input")} again`;
  const lost =
    leftOut &&
    `${counted(leftOut.inputs, "more input")} couldn't be played: ${HALTS[leftOut.why]}.`;
  if (difference === undefined)
    return [
      played + (isCompared ? ", with the same replies." : NOT_COMPARED),
      ...(lost ? [lost] : []),
    ];
  const { turn, input } = difference;
  return [
    [`${played}. Turn ${turn} is the first that came out differently: `, accent(inputLine(input))],
    ...beforeAndNow(difference),
    ...(lost ? [lost] : []),
  ];
}
