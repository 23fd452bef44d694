import { parseJson, printable } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import { isFields } from "../transcript/fields.ts";

/** What to keep: a crash, or else a wrong result. */
export type Wanted =
  | { readonly type: "crash" }
  | { readonly type: "output"; readonly text: string }
  | { readonly type: "event"; readonly fields: object };

/** Reads what was asked for. An event is JSON, parsed or not. The error completes "it needs …". */
export function wantedOf(asked: {
  readonly outputContains?: string | undefined;
  readonly event?: string | object | undefined;
}): Result<Wanted, string> {
  const { event, outputContains } = asked;
  if (event !== undefined) {
    const fields = typeof event === "string" ? parseJson(event).unwrapOr(undefined) : event;
    return isFields(fields) && Object.keys(fields).length > 0
      ? ok({ type: "event", fields })
      : err('a JSON object with a field or more, such as {"type":"WordWon"}');
  }
  if (outputContains === undefined) return ok({ type: "crash" });
  // A transcript's lines have no trailing spaces, so neither can its `@ never` text.
  const text = outputContains.trimEnd();
  return text !== "" && text === printable(text)
    ? ok({ type: "output", text })
    : err("some printable text, all on one line");
}
