import type * as Schema from "effect/Schema";

/** An Effect Schema whose values are plain JSON, so that they are stored as they are. */
export type JsonSchema<Value> = Schema.Schema.AnyNoContext & {
  readonly Type: Value;
  readonly Encoded: Value;
};
