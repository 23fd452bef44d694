import * as Schema from "effect/Schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { event } from "./event-schema.ts";
import { quickCheck } from "./quick-check.ts";

const Small = Schema.Int.pipe(Schema.between(0, 2));
const SCHEMAS = {
  events: Schema.Union(
    event("a", { x: Small }),
    event("b", { x: Schema.optional(Schema.String), y: Schema.NullOr(Schema.Boolean) }),
    event("b", { x: Schema.NonEmptyArray(Small) }),
    Schema.Struct({ y: Schema.optionalWith(Schema.Literal("a", 1), { exact: true }), x: Small }),
  ),
  list: Schema.Array(Schema.Union(Schema.String, event("a", {}))),
  tuple: Schema.Tuple([Schema.String], Schema.Number),
  strict: Schema.Struct({ x: Small }).annotations({ parseOptions: { onExcessProperty: "error" } }),
};

const leaf = fc.constantFrom("a", "b", 0, 1, 1.5, 3, true, null, undefined);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    leaf,
    fc.array(tie("value"), { maxLength: 2 }),
    fc.record({ type: leaf, x: tie("value"), y: leaf }, { requiredKeys: [] }),
  ),
}));
const values = fc.sample(value, { seed: 1, numRuns: 30_000 });

test.each(Object.entries(SCHEMAS))("passes only what the schema of %s does", (name, schema) => {
  const [quick, decode] = [quickCheck(schema.ast), Schema.decodeUnknownEither(schema)];
  const passed = values.filter(quick);
  expect(passed.filter((one) => decode(one)._tag === "Left")).toEqual([]);
  expect(passed.length > 20).toBe(name !== "strict");
});
