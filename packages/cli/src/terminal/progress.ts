import { dim } from "@ludolog/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Output, remark } from "./output.ts";

const QUIET_MILLISECONDS = 2000;

/** Gives a way to tell how far a run has got. A quick run says nothing, a long one a line at a time. */
export function progressOf(
  total: number,
  things: string,
): Effect.Effect<(done: number) => Effect.Effect<void, never, Output>> {
  return Effect.map(Clock.currentTimeMillis, (start) => {
    let lastTold = start;
    return (done) =>
      Effect.flatMap(Clock.currentTimeMillis, (now) => {
        if (now - lastTold < QUIET_MILLISECONDS) return Effect.void;
        lastTold = now;
        return remark(dim(`Checked ${done} of ${total} ${things}…`));
      });
  });
}
