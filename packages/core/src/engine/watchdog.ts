/** The crash of a turn that was stopped from outside, because it ran too long or was interrupted. */
export class TurnStopped extends Error {
  override readonly name = "TurnStopped";
}

/** Stops a turn that hangs, which pure code can't do for itself. */
export interface Watchdog {
  /** How long a turn may run. */
  readonly seconds: number;
  /**
   * Calls `turn` for as long as it returns true. A call that overruns is cut off where it stands,
   * and not even its `finally` blocks run. It takes many turns because setting a limit is slow.
   */
  repeat(turn: () => boolean): TurnStopped | undefined;
  withLimit(seconds: number): Watchdog;
}

export const DEFAULT_TURN_LIMIT = 10;

/** For a platform that has no way to stop running code. */
export const NO_WATCHDOG: Watchdog = {
  seconds: DEFAULT_TURN_LIMIT,
  repeat(turn) {
    while (turn());
    return undefined;
  },
  withLimit: () => NO_WATCHDOG,
};
