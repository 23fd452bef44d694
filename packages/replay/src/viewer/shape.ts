import * as Either from "effect/Either";
import * as HashMap from "effect/HashMap";
import * as Option from "effect/Option";

/** One level of any value that a state may hold. Unlike JSON, it tells them all apart. */
export type Shape =
  | { readonly type: "atom"; readonly text: string }
  | { readonly type: "items"; readonly items: Iterable<unknown> }
  | { readonly type: "fields"; readonly fields: Iterable<readonly [unknown, unknown]> };

const atom = (text: string): Shape => ({ type: "atom", text });

export function shapeOf(value: unknown): Shape {
  if (typeof value !== "object" || value === null) return atom(primitiveText(value));
  if (value instanceof Date) return atom(`Date(${value.toJSON() ?? "invalid"})`);
  if (value instanceof RegExp || value instanceof Error) return atom(String(value));
  if (value instanceof Map || HashMap.isHashMap(value)) return { type: "fields", fields: value };
  // These have an iterator too, but it is for Effect's generators.
  if (Option.isOption(value) || Either.isEither(value)) {
    return { type: "fields", fields: [["_tag", value._tag], ...Object.entries(value)] };
  }
  // It has an iterator, which is all that `Iterable` asks.
  if (Symbol.iterator in value) return { type: "items", items: value as Iterable<unknown> };
  const fields = Object.entries(value);
  // A class such as URL keeps its fields private.
  return fields.length === 0 && "toJSON" in value && typeof value.toJSON === "function"
    ? shapeOf(value.toJSON())
    : { type: "fields", fields };
}

function primitiveText(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}

/** The value on one line, much as JSON. Work stops soon after `most` characters, even in a cycle. */
export function valueText(value: unknown, most: number): string {
  let text = "";
  for (const piece of piecesOf(value)) {
    text += piece;
    if (text.length > most) break;
  }
  return text;
}

function* piecesOf(value: unknown): Generator<string> {
  const shape = shapeOf(value);
  let separator = "";
  switch (shape.type) {
    case "atom":
      return yield shape.text;
    case "items":
      yield "[";
      for (const item of shape.items) {
        yield separator;
        yield* piecesOf(item);
        separator = ",";
      }
      return yield "]";
    case "fields":
      yield "{";
      for (const [key, field] of shape.fields) {
        yield separator;
        yield* piecesOf(key);
        yield ":";
        yield* piecesOf(field);
        separator = ",";
      }
      return yield "}";
  }
}
