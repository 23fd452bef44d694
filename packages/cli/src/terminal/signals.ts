import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface StopSignals {
  hasCome(): boolean;
  /** While this scope is open, the signals end the process after all. */
  readonly unheeded: Effect.Effect<void, never, Scope.Scope>;
}

/**
 * While the scope is open, a signal to stop runs `reaction` and doesn't end the process.
 * Commands with nothing to tidy leave signals alone, so Ctrl-C stops them even in mid-search.
 */
export function onStopSignal(
  reaction: Effect.Effect<unknown>,
): Effect.Effect<StopSignals, never, Scope.Scope> {
  let hasCome = false;
  const listener = (): void => {
    hasCome = true;
    Effect.runFork(reaction);
  };
  const each = (method: "on" | "off"): Effect.Effect<void> =>
    Effect.sync(() => {
      for (const signal of STOP_SIGNALS) process[method](signal, listener);
    });
  return Effect.as(
    Effect.acquireRelease(each("on"), () => each("off")),
    {
      hasCome: () => hasCome,
      unheeded: Effect.acquireRelease(each("off"), () => each("on")),
    },
  );
}
