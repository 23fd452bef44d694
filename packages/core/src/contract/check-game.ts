import { ArrayFormatter } from "effect/ParseResult";
import * as Schema from "effect/Schema";
import { err, ok, type Result } from "neverthrow";
import { commonCommand } from "../engine/commands.ts";
import type { Game } from "./game.ts";

const aFunction = Schema.declare((value): value is unknown => typeof value === "function", {
  identifier: "a function",
});
const aSchema = Schema.declare((value): value is unknown => Schema.isSchema(value), {
  identifier: "an Effect Schema",
});
const matching = (pattern: RegExp, expected: string): Schema.Schema<string> =>
  Schema.String.pipe(Schema.pattern(pattern, { message: () => `must be ${expected}` }));
const optional = Schema.optional;
const recordOf = <Value extends Schema.Schema.AnyNoContext>(
  value: Value,
): Schema.Record$<typeof Schema.String, Value> => Schema.Record({ key: Schema.String, value });

const OptionShape = Schema.Struct({
  about: Schema.String,
  short: optional(Schema.Array(matching(/^[a-zA-Z]$/, "one letter"))),
  default: Schema.Union(Schema.String, Schema.Number, Schema.Boolean, Schema.Null),
  value: optional(
    Schema.Struct({ placeholder: Schema.String, expected: Schema.String, schema: aSchema }),
  ),
});

const GameShape = Schema.Struct({
  about: Schema.Struct({
    // It becomes part of file names.
    name: matching(/^[a-z][a-z0-9-]{0,63}$/, "lower-case letters, digits and hyphens"),
    title: Schema.String,
    summary: Schema.String,
    rules: Schema.Int.pipe(Schema.positive()),
    help: Schema.Array(Schema.String),
  }),
  events: aSchema,
  initial: aFunction,
  decide: aFunction,
  cheat: aFunction,
  evolve: aFunction,
  view: aFunction,
  prompt: aFunction,
  history: aFunction,
  options: optional(recordOf(OptionShape)),
  file: optional(
    Schema.Struct({
      kind: Schema.String,
      builtIn: recordOf(Schema.String),
      default: Schema.String,
      load: aFunction,
      check: optional(aFunction),
      warnings: optional(aFunction),
    }),
  ),
  start: optional(aFunction),
  phase: optional(aFunction),
  interpret: optional(aFunction),
  isPrivate: optional(aFunction),
  commands: optional(recordOf(Schema.Struct({ about: Schema.String, decide: aFunction }))),
  report: optional(aFunction),
  recap: optional(aFunction),
  closing: optional(aFunction),
  undo: optional(Schema.Struct({ isMove: aFunction, keep: aFunction })),
  clock: optional(Schema.Struct({ seconds: aFunction, decide: aFunction })),
  screen: optional(Schema.Struct({ draw: aFunction })),
  records: optional(
    Schema.Struct({
      entry: aSchema,
      outcome: aSchema,
      request: aFunction,
      decide: aFunction,
      stats: aFunction,
    }),
  ),
  suggest: optional(aFunction),
  upgrade: optional(aFunction),
});

const RESERVED_OPTIONS = ["seed", "file", "log", "saveBack", "runs", "help", "plugin", "version"];
const RESERVED_LETTERS = ["s", "S", "f", "F", "h", "V"];

/** Checks the shape of a game that no compiler has seen, and names all that is wrong with it. */
export function checkGame(candidate: unknown): Result<Game, readonly string[]> {
  const decoded = Schema.decodeUnknownEither(GameShape)(candidate, { errors: "all" });
  if (decoded._tag === "Left") {
    const issues = ArrayFormatter.formatErrorSync(decoded.left)
      // An optional member that is wrong is also, uselessly, not undefined.
      .filter(({ message }) => !message.startsWith("Expected undefined"))
      .map(({ path, message }) =>
        path.length === 0 ? "it is not an object" : `${path.join(".")}: ${message}`,
      );
    return err(issues);
  }
  const { options = {}, commands = {} } = decoded.right;
  const clashes = [
    ...optionClashes(options),
    ...Object.keys(commands)
      .filter((name) => commonCommand(`:${name}`) !== undefined || name !== name.toLowerCase())
      .map((name) => `commands.${name}: must be in lower case, and not a command of every game`),
  ];
  // As far as a value can show it: what the functions take and give can't be checked here.
  return clashes.length > 0 ? err(clashes) : ok(candidate as Game);
}

function optionClashes(options: Readonly<Record<string, typeof OptionShape.Type>>): string[] {
  const letters = [...RESERVED_LETTERS];
  return Object.entries(options).flatMap(([key, { short = [], value, default: unset }]) => {
    const taken = short.filter((letter) => letters.includes(letter));
    letters.push(...short);
    return [
      ...(/^[a-z][a-zA-Z0-9]+$/.test(key) ? [] : ["must be a word in camelCase"]),
      ...(RESERVED_OPTIONS.includes(key) ? ["Ludolog has an option of this name"] : []),
      ...(value || unset === false ? [] : ["an option with no value must default to false"]),
      ...taken.map((letter) => `-${letter} is taken`),
    ].map((fault) => `options.${key}: ${fault}`);
  });
}
