import {
  commonCommand,
  type Game,
  type OptionSpec,
  type Screen,
  type ValueSpec,
} from "@ludolog/core";
import { ArrayFormatter } from "effect/ParseResult";
import * as Schema from "effect/Schema";
import { err, ok, type Result } from "neverthrow";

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

/** A field for each member of a type, optional where that is. So drift from the contract won't compile. */
type ShapeOf<Contract> = {
  readonly [Key in keyof Contract]-?: object extends Pick<Contract, Key>
    ? Schema.PropertySignature.All
    : Schema.Schema.AnyNoContext;
};

/** The same, for a member of the game that is an object. */
type Part<Key extends keyof Game> = ShapeOf<NonNullable<Game[Key]>>;

const strings = Schema.Array(Schema.String);
const maybeString = optional(Schema.String);
const maybeFunction = optional(aFunction);

const OptionShape = Schema.Struct({
  about: Schema.String,
  short: optional(Schema.Array(matching(/^[a-zA-Z]$/, "one letter"))),
  default: Schema.Union(Schema.String, Schema.Number, Schema.Boolean, Schema.Null),
  value: optional(
    Schema.Struct({
      placeholder: Schema.String,
      expected: Schema.String,
      schema: aSchema,
      samples: optional(strings),
    } satisfies ShapeOf<ValueSpec<unknown>>),
  ),
} satisfies ShapeOf<OptionSpec>);

const ScreenShape = Schema.Struct({
  arrows: optional(
    Schema.Struct({ up: maybeString, down: maybeString, left: maybeString, right: maybeString }),
  ),
  keys: optional(
    Schema.Struct({
      enter: maybeString,
      tab: maybeString,
      escape: maybeString,
      backspace: maybeString,
      space: maybeString,
    } satisfies ShapeOf<NonNullable<Screen<unknown, unknown, unknown>["keys"]>>),
  ),
  draw: aFunction,
} satisfies Part<"screen">);

const PageShape = Schema.Struct({
  icon: optional(
    Schema.Array(
      Schema.Union(Schema.Struct({ path: Schema.String }), Schema.Struct({ text: Schema.String })),
    ),
  ),
  phrases: maybeFunction,
  images: maybeFunction,
  help: maybeFunction,
  view: maybeFunction,
  history: maybeFunction,
  buttons: maybeFunction,
  display: maybeFunction,
  pads: optional(
    Schema.Array(Schema.Struct({ name: Schema.String, inputs: recordOf(Schema.String) })),
  ),
} satisfies Part<"page">);

const SurveyShape = Schema.Struct({
  isMisunderstanding: maybeFunction,
  isStockReply: maybeFunction,
  isHint: maybeFunction,
  isIllTimed: maybeFunction,
  lack: maybeFunction,
  deed: maybeFunction,
  isRestart: maybeFunction,
  gist: maybeFunction,
  endingName: maybeFunction,
  place: maybeFunction,
  placeName: maybeFunction,
  ending: maybeFunction,
  parts: maybeFunction,
  met: maybeFunction,
  map: maybeFunction,
  canWin: maybeFunction,
  title: maybeFunction,
} satisfies Part<"survey">);

const GameShape = Schema.Struct({
  about: Schema.Struct({
    // It becomes part of file names.
    name: matching(/^[a-z][a-z0-9-]{0,63}$/, "lower-case letters, digits and hyphens"),
    title: Schema.String,
    summary: Schema.String,
    rules: Schema.Int.pipe(Schema.positive()),
    help: strings,
  } satisfies Part<"about">),
  events: aSchema,
  initial: aFunction,
  decide: aFunction,
  evolve: aFunction,
  view: aFunction,

  prompt: maybeFunction,
  cheat: maybeFunction,
  history: maybeFunction,
  options: optional(recordOf(OptionShape)),
  file: optional(
    Schema.Struct({
      kind: Schema.String,
      builtIn: recordOf(Schema.String),
      default: Schema.String,
      folder: optional(Schema.NonEmptyArray(Schema.String)),
      loadsReport: optional(Schema.Boolean),
      load: aFunction,
      check: maybeFunction,
      warnings: maybeFunction,
      id: maybeFunction,
    } satisfies Part<"file">),
  ),
  start: maybeFunction,
  phase: maybeFunction,
  interpret: maybeFunction,
  isPrivate: maybeFunction,
  commands: optional(
    recordOf(
      Schema.Struct({
        about: Schema.String,
        label: maybeString,
        decide: aFunction,
      } satisfies ShapeOf<NonNullable<Game["commands"]>[string]>),
    ),
  ),
  report: maybeFunction,
  recap: maybeFunction,
  closing: maybeFunction,
  undo: optional(
    Schema.Struct({
      isMove: maybeFunction,
      wasMove: maybeFunction,
      keep: maybeFunction,
      marks: maybeFunction,
    } satisfies Part<"undo">),
  ),
  clock: optional(Schema.Struct({ seconds: aFunction, decide: aFunction } satisfies Part<"clock">)),
  screen: optional(ScreenShape),
  page: optional(PageShape),
  survey: optional(SurveyShape),
  records: optional(
    Schema.Struct({
      entry: aSchema,
      outcome: aSchema,
      request: aFunction,
      onLeaving: maybeFunction,
      decide: aFunction,
      stats: aFunction,
      statsData: maybeFunction,
      erasures: maybeFunction,
    } satisfies Part<"records">),
  ),
  suggest: maybeFunction,
  eventValues: maybeFunction,
  invariants: optional(recordOf(aFunction)),
  upgrade: maybeFunction,
  upgradeOptions: maybeFunction,
  upgradeRecord: maybeFunction,
} satisfies ShapeOf<Game>);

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
