/** A reply that came out differently, and how it is shown. */
import { dim, type Input, type Line, type Step } from "@ludolog/core";
import { type OldMove, replyOf } from "./old-moves.ts";

export interface Difference {
  /** Its number in the old log. */
  readonly turn: number;
  readonly input: Input;
  readonly before: readonly string[];
  readonly now: readonly string[];
}

export function differenceIn(move: OldMove, steps: readonly Step[]): Difference | undefined {
  const now = replyOf(steps);
  const { turn, input, reply: before = now } = move;
  return before.join("\n") === now.join("\n") ? undefined : { turn, input, before, now };
}

const MOST_REPLY_LINES = 20;

export function beforeAndNow({ before, now }: Pick<Difference, "before" | "now">): Line[] {
  const firstChange = before.findIndex((line, index) => line !== now[index]);
  const from = Math.max((firstChange < 0 ? before.length : firstChange) - MOST_REPLY_LINES / 2, 0);
  return [dim("Before:"), ...shown(before, from), dim("Now:"), ...shown(now, from)];
}

function shown(reply: readonly string[], from: number): Line[] {
  if (reply.length === 0) return [dim("  (no reply)")];
  const end = from + MOST_REPLY_LINES;
  const gap = (isThere: boolean): Line[] => (isThere ? [dim("  ⋮")] : []);
  return [
    ...gap(from > 0),
    ...reply.slice(from, end).map((line) => `  ${line}`),
    ...gap(end < reply.length),
  ];
}
