import { type FoldedTurn, isInput, plainLines, takeTurn } from "@ludolog/core";
import { stateJson } from "../formats/json.ts";
import {
  ELSEWHERE,
  HERE,
  readsSurroundings,
  type Surroundings,
  within,
} from "../fuzz/surroundings.ts";

const TRIES: readonly Surroundings[] = [
  HERE,
  ELSEWHERE,
  ...[1, 3, 5, 7].map((eighths) => ({
    now: HERE.now * (1 + eighths / 8),
    firstRandom: eighths / 8,
  })),
];

/** Why a turn that crashed, and doesn't now, can't be called fixed: it isn't the same every time. */
export function leftToChance({ turn, before, input }: FoldedTurn): string | undefined {
  if (isInput("unanswered", input)) return undefined;
  const resultIn = (surroundings: Surroundings): string =>
    within(surroundings, () => takeTurn(before, input)).match(
      ({ events, output }) => stateJson([events, plainLines(output)]),
      (refusal) => refusal,
    );
  // A turn may be slow, and one that reads neither needs no more tries.
  if (!readsSurroundings(() => takeTurn(before, input))) return undefined;
  return new Set(TRIES.map(resultIn)).size === 1
    ? undefined
    : `turn ${turn} crashed, and depends on Math.random or the clock, so it may crash again. Use context.chance; fuzz finds such turns`;
}
