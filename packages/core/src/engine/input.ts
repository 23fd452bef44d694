import * as Schema from "effect/Schema";

/** Anything from outside. A string is a line or a key. */
export const Input = Schema.Union(
  Schema.String,
  Schema.Struct({ type: Schema.Literal("start", "tick", "leave") }),
  // In place of an outcome, when the game's own request threw.
  Schema.Struct({ type: Schema.Literal("unanswered") }),
  Schema.Struct({ type: Schema.Literal("resume"), rules: Schema.Int }),
  Schema.Struct({ type: Schema.Literal("outcome"), outcome: Schema.Unknown }),
);
export type Input = typeof Input.Type;

/** Stands in the log, and in any echo, for the answer to a private question. */
export const PRIVATE_ANSWER = "(private)";

export function isOutcome(input: Input): input is Extract<Input, { type: "outcome" }> {
  return typeof input !== "string" && input.type === "outcome";
}
