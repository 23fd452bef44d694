import { Script } from "node:vm";
import { counted, TurnStopped, type Watchdog } from "@ludolog/core";

/** Each limit that is set starts a thread, so one serves all the turns that begin in this time. */
const SHARED_MILLISECONDS = 50;

/** Only a script can be given a limit. It finds its work here, since a context of its own is slow to make. */
const WORK = "ludolog.work";
const call = new Script(`globalThis[Symbol.for("${WORK}")]()`);

/** Runs synchronous code, and has V8 cut it off when the time is up or, if asked, at Ctrl-C. */
export function runWithin(
  seconds: number,
  work: () => void,
  breakOnSigint = false,
): TurnStopped | undefined {
  Reflect.set(globalThis, Symbol.for(WORK), work);
  const timeout = Math.ceil(seconds * 1000) + SHARED_MILLISECONDS;
  const before = process.cpuUsage();
  try {
    call.runInThisContext({ timeout, breakOnSigint, displayErrors: false });
    return undefined;
  } catch (thrown) {
    const { code } = Object(thrown);
    if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") return interrupted();
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw thrown;
    // The limit is by the clock, which goes on while a process is stopped.
    const wasIdle = process.cpuUsage(before).user / 1e6 < seconds / 100;
    const doubt = wasIdle ? ", though it hardly ran. If the process was suspended, try again" : "";
    return stopped(`the turn was still running after ${counted(seconds, "second")}${doubt}`);
  }
}

export const interrupted = (): TurnStopped => stopped("the turn was interrupted");

function stopped(message: string): TurnStopped {
  const error = new TurnStopped(message);
  // The stack would be the watchdog's, and tell nothing of the game.
  error.stack = String(error);
  return error;
}

/** Calls `turn` while it returns true, for as long as turns may share one limit. */
export function repeatForAMoment(turn: () => boolean): boolean {
  // Not `performance.now`, which fuzz replaces.
  const end = process.uptime() + SHARED_MILLISECONDS / 1000;
  while (turn()) if (process.uptime() > end) return true;
  return false;
}

export function watchdogFor(seconds: number): Watchdog {
  return {
    seconds,
    withLimit: watchdogFor,
    repeat(turn) {
      let hasMore = true;
      while (hasMore) {
        const hang = runWithin(seconds, () => {
          hasMore = repeatForAMoment(turn);
        });
        if (hang) return hang;
      }
      return undefined;
    },
  };
}
