import * as Schema from "effect/Schema";
import type { GameEvent } from "../contract/game.ts";
import { event } from "./event-schema.ts";
import { SaveEvent } from "./save-dialogue.ts";

/** The events that the engine adds to every game's own. */
export const SessionEvent = Schema.Union(
  event("session.Started", {}),
  event("session.Left", {}),
  /** Ends the last turn, so that a list of logs can tell without the game. */
  event("session.Finished", {}),
  event("session.Resumed", { rules: Schema.Int }),
  event("session.Ticked", {}),
  event("session.Cheated", {}),
  event("session.HistoryShown", {}),
  event("session.HelpShown", {}),
  event("session.Noted", { text: Schema.String }),
  /** `to` is the turn whose state is restored. */
  event("session.Undone", { to: Schema.Int }),
  event("session.Redone", { to: Schema.Int }),
  event("session.AnsweredPrivately", {}),
  event("session.RecordsConsulted", {}),
  event("session.Ignored", {}),
  event("session.Refused", {
    reason: Schema.Literal(
      "nothingToUndo",
      "nothingToRedo",
      "unknownCommand",
      "notYesOrNo",
      "noCheat",
      "gameOver",
      "emptyNote",
    ),
  }),
  event("session.Crashed", { message: Schema.String }),
  ...SaveEvent.members,
);
export type SessionEvent = typeof SessionEvent.Type;

export function isSessionEvent(candidate: GameEvent): candidate is SessionEvent {
  return candidate.type.startsWith("session.");
}

/** The game's own. */
export const ownAmong = (events: readonly GameEvent[]): GameEvent[] =>
  events.filter((fact) => !isSessionEvent(fact));

/** The message of the crash that these events record, if they do. */
export function crashIn([first]: readonly GameEvent[]): string | undefined {
  return first && isSessionEvent(first) && first.type === "session.Crashed"
    ? first.message
    : undefined;
}

export function crashEvents(crash: Error): SessionEvent[] {
  return [{ type: "session.Crashed", message: String(crash) }];
}

/** The turn that these events go back or forward to, if they hold an undo or a redo. */
export function turnRestoredBy(events: readonly GameEvent[]): number | undefined {
  let turn: number | undefined;
  for (const fact of events) if (isSessionEvent(fact) && "to" in fact) turn = fact.to;
  return turn;
}
