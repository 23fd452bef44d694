/** What was typed and said in a turn, cut to what a report can show. */
import { excerpt } from "@ludolog/core";
import { Result } from "neverthrow";
import type { SeenTurn } from "../read/sessions.ts";
import type { Exchange } from "../report.ts";
import type { Failure } from "./meaning.ts";

const LONGEST_REPLY = 6;
const LONGEST_LINE = 200;

const isSaid = (line: string): boolean => line !== "";

export const inputOf = ({ input }: SeenTurn): string | null =>
  typeof input === "string" ? excerpt(input, LONGEST_LINE) : null;

export function exchangeOf(turn: SeenTurn): Exchange {
  const lines = turn.reply().filter(isSaid);
  return {
    input: inputOf(turn),
    reply: lines.length > LONGEST_REPLY ? ["…", ...lines.slice(-LONGEST_REPLY)] : lines,
  };
}

/** In a line of several commands, the reply to the one that failed. */
export function replyTo({ reply, events }: SeenTurn, { kind, index }: Failure): string {
  const whole = reply().filter(isSaid);
  // No game has promised that it can tell half a turn.
  const linesBefore = Result.fromThrowable(
    (end: number) => reply(events.slice(0, end)).filter(isSaid).length,
  );
  const own =
    kind === "misunderstood"
      ? whole.slice(-1)
      : whole.slice(linesBefore(index).unwrapOr(0), linesBefore(index + 1).unwrapOr(undefined));
  return excerpt(own.join(" "), LONGEST_LINE);
}
