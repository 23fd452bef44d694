/** The kinds of value that a field of a world file may have. */
import * as Schema from "effect/Schema";
import type { AST } from "effect/SchemaAST";
import { MOST } from "../model/values.ts";

/** What a string holds, where that is more than a name. `prose` may change; `label` can't. */
export type Content = "label" | "prose" | "condition" | "effect" | "command";
const CONTENT = Symbol("content");

export function contentOf(ast: AST | undefined): Content | undefined {
  // Only `holding` sets this annotation.
  return ast?.annotations[CONTENT] as Content | undefined;
}

/** Text is read as written, so an editor must allow what YAML would call a number or a boolean. */
export const Name = Schema.String.annotations({
  // Behind a `$ref`, an `anyOf` of these would hide the field's description from editors.
  jsonSchema: { type: ["string", "number", "boolean"] },
});

const holding = (content: Content): Schema.Schema<string> =>
  Name.annotations({ [CONTENT]: content });

const oneOrMore = (item: Schema.Schema<string>): Schema.Schema<string | readonly string[]> =>
  Schema.Union(item, Schema.Array(item));

export const Names = oneOrMore(Name);
export const Label = holding("label");
export const OneText = holding("prose");
export const Sentences = oneOrMore(holding("prose"));
export const Effects = oneOrMore(holding("effect"));
export const Commands = oneOrMore(holding("command"));
export const Conditions = oneOrMore(holding("condition"));

// Each `title` completes "must be …".
export const Amount = Schema.Number.pipe(
  Schema.between(0, MOST, { title: `a number from 0 to ${MOST}` }),
);
export const Chance = Schema.Number.pipe(Schema.between(0, 1, { title: "a chance from 0 to 1" }));
export const wholeFrom = (least: number, most = MOST): Schema.Schema<number> =>
  Schema.Number.pipe(
    Schema.filter((value) => Number.isInteger(value) && value >= least && value <= most, {
      title: `a whole number from ${least} to ${most}`,
      jsonSchema: { type: "integer", minimum: least, maximum: most },
    }),
  );
export const Count = wholeFrom(0);
export const Total = wholeFrom(0, Number.MAX_SAFE_INTEGER);

export const must = <Value, Written>(
  schema: Schema.Schema<Value, Written>,
  description: string,
): Schema.propertySignature<Schema.Schema<Value, Written>> =>
  Schema.propertySignature(schema).annotations({ description });

export const may = <Value, Written>(
  schema: Schema.Schema<Value, Written>,
  description: string,
): Schema.optionalWith<Schema.Schema<Value, Written>, { exact: true }> =>
  Schema.optionalWith(schema, { exact: true }).annotations({ description });

/** A map keeps the file's order, and takes `__proto__` as a name like any other. */
export const byName = <Value, Written>(
  value: Schema.Schema<Value, Written>,
): Schema.Schema<ReadonlyMap<string, Value>, Readonly<Record<string, Written>>> =>
  Schema.ReadonlyMapFromRecord({ key: Schema.String, value });

const TextChoice = Schema.Struct({
  if: may(Conditions, "Conditions that must all hold for this text to be shown."),
  text: must(
    holding("prose"),
    "What is shown. It may hold `{counter}`, `{if C: A|B}`, `{one of: A|B}` and `{in turn: A|B}`.",
  ),
}).annotations({ identifier: "textChoice" });

/** Text, or choices of which the first that applies is shown. */
export const Prose = Schema.Union(
  holding("prose"),
  TextChoice,
  Schema.Array(Schema.Union(holding("prose"), TextChoice)),
);
export type ProseSpec = typeof Prose.Type;
