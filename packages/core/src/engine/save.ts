import * as Schema from "effect/Schema";
import { bad, good, type Line } from "../text/line.ts";
import { event, type SaveEvent, type SessionEvent } from "./events.ts";

/** How far `$` has got. The shell acts at `checking` and `writing`, the player at the others. */
export type Save =
  | { readonly stage: "naming" }
  | { readonly stage: "checking"; readonly name: string }
  | { readonly stage: "confirming"; readonly name: string; readonly exists: boolean }
  | { readonly stage: "writing"; readonly name: string };

const FileRefused = event("FileRefused", { reason: Schema.String });
export const CheckOutcome = Schema.Union(
  event("FileChecked", { exists: Schema.Boolean }),
  FileRefused,
);
export const WriteOutcome = Schema.Union(event("FileWritten", {}), FileRefused);
export type FileOutcome = typeof CheckOutcome.Type | typeof WriteOutcome.Type;

export function decideFileName(name: string): SaveEvent {
  return name === "" ? { type: "session.SaveCancelled" } : { type: "session.SaveNamed", name };
}

export function decideConfirmation(name: string, answer: string): SessionEvent {
  if (/^y(es)?$/i.test(answer)) return { type: "session.SaveConfirmed", name };
  if (/^no?$/i.test(answer)) return { type: "session.SaveCancelled" };
  return { type: "session.Refused", reason: "notYesOrNo" };
}

export function decideFileOutcome(name: string, outcome: FileOutcome): SaveEvent {
  switch (outcome.type) {
    case "FileChecked":
      return { type: "session.SaveChecked", name, exists: outcome.exists };
    case "FileWritten":
      return { type: "session.Saved", name };
    case "FileRefused":
      return { type: "session.SaveFailed", name, reason: outcome.reason };
  }
}

export function saveAfter(fact: SaveEvent): Save | undefined {
  switch (fact.type) {
    case "session.SaveAsked":
      return { stage: "naming" };
    case "session.SaveNamed":
      return { stage: "checking", name: fact.name };
    case "session.SaveChecked":
      return { stage: "confirming", name: fact.name, exists: fact.exists };
    case "session.SaveConfirmed":
      return { stage: "writing", name: fact.name };
    case "session.SaveCancelled":
    case "session.Saved":
    case "session.SaveFailed":
      return undefined;
  }
}

export function viewSave(fact: SaveEvent): readonly Line[] {
  switch (fact.type) {
    case "session.SaveCancelled":
      return ["Nothing was saved."];
    case "session.Saved":
      return [good(`Saved to ${fact.name}.`)];
    case "session.SaveFailed":
      return [bad(`Could not save to ${fact.name}: ${fact.reason}.`)];
    case "session.SaveAsked":
    case "session.SaveNamed":
    case "session.SaveChecked":
    case "session.SaveConfirmed":
      return [];
  }
}

export function savePrompt(save: Save): readonly Line[] {
  switch (save.stage) {
    case "naming":
      return ["Save to which file? (An empty line cancels.)"];
    case "confirming":
      return [
        save.exists
          ? `${save.name} already exists. Replace it? (y or n)`
          : `Save to ${save.name}? (y or n)`,
      ];
    case "checking":
    case "writing":
      return [];
  }
}
