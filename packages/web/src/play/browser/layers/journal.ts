import { turnLine } from "@ludolog/core";
import { type Journal, ShellFailure } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import type { Sessions } from "../storage/sessions.ts";
import type { StoredLog } from "../storage/stored-log.ts";

export const TAKEN = new ShellFailure({
  place: "This session",
  action: "go on here",
  reason: "It has been opened or deleted in another tab",
});

/** Storage that is blocked or full is no failure: the log stays in memory, to be downloaded. */
export function browserJournal(sessions: Sessions, log: StoredLog): Journal["Type"] {
  return {
    append: (turns, at) =>
      Effect.promise(() =>
        sessions.append(log, turns.map((turn) => turnLine(turn, at)).join(""), {
          lastTurn: turns.at(-1)?.turn ?? 0,
          playedAt: at,
          isFinished: turns.at(-1)?.events.at(-1)?.type === "session.Finished",
        }),
      ).pipe(
        Effect.filterOrFail(
          (kept) => kept !== "taken",
          () => TAKEN,
        ),
        // Whatever is played next must find this log as storage has it.
        Effect.uninterruptible,
      ),
    // A page can't stop a turn, so none is ever taken for slow.
    ifKilled: () => Effect.void,
  };
}
