import type { Step } from "@ludolog/core";
import { type Turn, turnLine } from "@ludolog/core";
import { type Journal, ShellFailure } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import { standingOf } from "../../display.ts";
import type { Summary } from "../storage/database.ts";
import { askToPersist } from "../storage/persistence.ts";
import { forgetRunningTurn, noteRunningTurn } from "../storage/running-turn.ts";
import type { Sessions } from "../storage/sessions.ts";
import type { StoredLog } from "../storage/stored-log.ts";

export const TAKEN = new ShellFailure({
  place: "This session",
  action: "go on here",
  reason: "It has been opened or deleted in another tab",
});

/** A player who has only had a look has nothing to keep. */
const TURNS_WORTH_KEEPING = 3;

/** Between a request and its outcome a game needn't have a display. */
function standingAfter(steps: readonly Step[]): Pick<Summary, "standing"> {
  const { session } = steps.at(-1) ?? {};
  return session && session.awaited.type !== "outcome" ? { standing: standingOf(session) } : {};
}

/** Storage that is blocked or full is no failure: the log stays in memory, to be downloaded. */
export function browserJournal(sessions: Sessions, log: StoredLog): Journal["Type"] {
  let typedTurns = 0;
  const count = (turns: readonly Turn[]): void => {
    for (const { input } of turns)
      if (typeof input === "string" && ++typedTurns === TURNS_WORTH_KEEPING) void askToPersist();
  };
  return {
    append: (turns, at) =>
      Effect.promise(() =>
        sessions.append(log, turns.map((turn) => turnLine(turn, at)).join(""), {
          lastTurn: turns.at(-1)?.turn ?? 0,
          playedAt: at,
          ...standingAfter(turns),
          isFinished: turns.at(-1)?.events.at(-1)?.type === "session.Finished",
        }),
      ).pipe(
        Effect.filterOrFail(
          (kept) => kept !== "taken",
          () => TAKEN,
        ),
        Effect.map(() => count(turns)),
        // Whatever is played next must find this log as storage has it.
        Effect.uninterruptible,
      ),
    ifKilled: (turn, at) =>
      Effect.acquireRelease(
        Effect.promise(() =>
          noteRunningTurn(log.summary.id, { after: log.length, turn: { ...turn, at } }),
        ),
        () => Effect.sync(() => forgetRunningTurn(log.summary.id)),
      ),
  };
}
