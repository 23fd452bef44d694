import {
  DEFAULT_TURN_LIMIT,
  type Game,
  type OptionSpec,
  seedValue,
  type ValueSpec,
  wholeNumber,
} from "@ludolog/core";
import * as Schema from "effect/Schema";

export type Verb = "play" | "fuzz" | "publish";

/** An option as it is typed. */
export interface Flag extends OptionSpec {
  readonly key: string;
  /** Whether it is one of the game's options, and not one of the command's. */
  readonly isGames: boolean;
}

const aFile: ValueSpec<string> = {
  placeholder: "FILE",
  expected: "a file's name",
  schema: Schema.NonEmptyString,
};

export const TURN_LIMIT: OptionSpec<number> & { readonly value: ValueSpec<number> } = {
  about: "stop a turn that runs this long, as a crash",
  default: DEFAULT_TURN_LIMIT,
  value: {
    placeholder: "SECONDS",
    expected: "a number of seconds from 0.1 to 86400",
    schema: Schema.String.pipe(
      Schema.pattern(/^\d*\.?\d+$/),
      Schema.compose(Schema.NumberFromString),
      Schema.between(0.1, 86_400),
    ),
  },
};

/** Every option of a command that takes a game, in the order that help lists them. */
export function flagsOf(verb: Verb, game: Game): Flag[] {
  const own = flags(game.options ?? {}, true);
  const takenLetters = own.flatMap(({ short = [] }) => short);
  // A game keeps a name that it had before the command did.
  const commands = flags(optionsOf(verb, game), false)
    .filter(({ key }) => !own.some((flag) => flag.key === key))
    .map((flag) => ({
      ...flag,
      short: flag.short?.filter((one) => !takenLetters.includes(one)) ?? [],
    }));
  return [
    ...flags({ seed: seedOption(verb), ...(game.file && { file: fileOption(game.file) }) }, false),
    ...own,
    ...commands,
  ];
}

function flags(specs: Readonly<Record<string, OptionSpec>>, isGames: boolean): Flag[] {
  return Object.entries(specs).map(([key, spec]) => ({ ...spec, key, isGames }));
}

function seedOption(verb: Verb): OptionSpec {
  const unset = verb === "publish" ? "a new one for each session" : "from the clock";
  return {
    about: `decides every roll of chance (default: ${unset})`,
    short: ["s", "S"],
    default: null,
    value: seedValue,
  };
}

function fileOption({
  kind,
  builtIn,
  default: name,
  folder,
}: NonNullable<Game["file"]>): OptionSpec {
  const names = Object.keys(builtIn);
  const orFolder = folder === undefined ? "" : `, or a folder with ${folder.join(", ")}`;
  const choices = names.length > 1 ? `; built in: ${names.join(", ")}` : "";
  return {
    about: `the ${kind}${orFolder}${choices}`,
    short: ["f", "F"],
    default: name,
    value: aFile,
  };
}

export const WATCH = "move to the game's file or plugin each time that it is saved";

function optionsOf(verb: Verb, game: Game): Readonly<Record<string, OptionSpec>> {
  switch (verb) {
    case "play":
      return playOptions(game);
    case "fuzz":
      return FUZZ_OPTIONS;
    case "publish":
      return {
        output: { about: "write the page here", short: ["o"], default: null, value: aFile },
      };
  }
}

function playOptions({ file }: Game): Record<string, OptionSpec> {
  const saveBack = { about: "on leaving, write the position over the -f file", default: false };
  return {
    log: { about: "write the log here; the file must not exist", default: null, value: aFile },
    ...(file?.loadsReport && { saveBack }),
    watch: { about: WATCH, default: false },
    turnLimit: TURN_LIMIT,
  };
}

export const DEFAULT_RUNS = 100;

const FUZZ_OPTIONS: Readonly<Record<string, OptionSpec>> = {
  runs: { about: "sessions to play", default: DEFAULT_RUNS, value: wholeNumber(1, 1e9) },
  output: { about: "write a find's transcript here", short: ["o"], default: null, value: aFile },
  turnLimit: TURN_LIMIT,
};

export function longFlag(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** As help shows it: `-s, --seed <N>`. */
export function spelling({ key, short: [letter] = [], value }: Flag): string {
  return `${letter ? `-${letter}, ` : ""}${longFlag(key)}${value ? ` <${value.placeholder}>` : ""}`;
}
