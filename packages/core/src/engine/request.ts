import { plainText } from "../text/line.ts";
import { printableText } from "../text/printable.ts";
import { type Consultation, consultation } from "./consultation.ts";
import { recordsRequest, type Session } from "./session.ts";

/** A side effect that the session waits on. The shell performs it; the outcome is the next input. */
export type Request =
  | { readonly type: "checkFile"; readonly name: string }
  | { readonly type: "writeFile"; readonly name: string; readonly text: string }
  | { readonly type: "consultRecords"; readonly consult: Consultation };

export function pendingRequest(session: Session): Request | undefined {
  const { presence, save } = session;
  const request = recordsRequest(session);
  if (request !== undefined) {
    return { type: "consultRecords", consult: consultation(session, request) };
  }
  if (presence !== "present") return undefined;
  if (save?.stage === "checking") return { type: "checkFile", name: save.name };
  if (save?.stage === "writing") {
    return { type: "writeFile", name: save.name, text: reportOf(session) };
  }
  return undefined;
}

export function reportOf({ game, state, context }: Session): string {
  return printableText(game.report?.(state, context) ?? plainText(game.history(state, context)));
}
