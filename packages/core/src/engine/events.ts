import * as Schema from "effect/Schema";
import type { GameEvent } from "../contract/game.ts";

/** The schema of one kind of event: `event("LetterMissed", { letter: Schema.String })`. */
export function event<const Type extends string, Fields extends Schema.Struct.Fields>(
  type: Type,
  fields: Fields,
): Schema.Struct<{ type: Schema.Literal<[Type]> } & Fields> {
  return Schema.Struct({ type: Schema.Literal(type), ...fields });
}

const SaveEvent = Schema.Union(
  event("session.SaveAsked", {}),
  event("session.SaveNamed", { name: Schema.String }),
  event("session.SaveChecked", { name: Schema.String, exists: Schema.Boolean }),
  event("session.SaveConfirmed", { name: Schema.String }),
  event("session.SaveCancelled", {}),
  event("session.Saved", { name: Schema.String }),
  event("session.SaveFailed", { name: Schema.String, reason: Schema.String }),
);
export type SaveEvent = typeof SaveEvent.Type;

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
  event("session.Undone", {}),
  event("session.Redone", {}),
  event("session.AnsweredPrivately", {}),
  event("session.RecordsConsulted", {}),
  event("session.Ignored", {}),
  event("session.Refused", {
    reason: Schema.Literal("nothingToUndo", "nothingToRedo", "unknownCommand", "notYesOrNo"),
  }),
  event("session.Crashed", { message: Schema.String }),
  ...SaveEvent.members,
);
export type SessionEvent = typeof SessionEvent.Type;

export function isSessionEvent(candidate: GameEvent): candidate is SessionEvent {
  return candidate.type.startsWith("session.");
}

/** The message of the crash that these events record, if they do. */
export function crashIn([first]: readonly GameEvent[]): string | undefined {
  return first && isSessionEvent(first) && first.type === "session.Crashed"
    ? first.message
    : undefined;
}
