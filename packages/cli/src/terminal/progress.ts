import { dim } from "@ludolog/core";
import * as Effect from "effect/Effect";
import { Output } from "./output.ts";

const QUIET_SECONDS = 2;

/**
 * Gives a way to tell how far a run has got, which synchronous code can call. A quick run says
 * nothing, a long one a line at a time.
 */
export function progress<Reached = number>(
  describe: (reached: Reached) => string,
): Effect.Effect<(reached: Reached) => void, never, Output> {
  return Effect.map(Output, (output) => {
    let lastTold = process.uptime();
    return (reached) => {
      if (process.uptime() - lastTold < QUIET_SECONDS) return;
      lastTold = process.uptime();
      Effect.runFork(output.remark([dim(describe(reached))]));
    };
  });
}
