import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * While the scope is open, a signal to stop runs `reaction` and doesn't end the process.
 * Commands with nothing to tidy leave signals alone, so Ctrl-C stops them even in mid-search.
 */
export function onStopSignal(
  reaction: Effect.Effect<unknown>,
): Effect.Effect<void, never, Scope.Scope> {
  const listener = (): void => void Effect.runFork(reaction);
  const each = (method: "on" | "off"): Effect.Effect<void> =>
    Effect.sync(() => {
      for (const signal of STOP_SIGNALS) process[method](signal, listener);
    });
  return Effect.acquireRelease(each("on"), () => each("off"));
}
