import {
  type FileReader,
  findSource,
  type Game,
  longFlag,
  type OptionSpec,
  type OptionValue,
  type Problem,
  type Settings,
  seedValue,
  wholeNumber,
} from "@ludolog/core";
import { type Command, Option } from "commander";
import * as Schema from "effect/Schema";
import { ok, type Result } from "neverthrow";
import { Parser, type Stop, valueParser } from "./parser.ts";

export interface GameArguments {
  readonly seed: number | undefined;
  readonly file: string | undefined;
  readonly options: Readonly<Record<string, OptionValue>>;
  readonly log: string | undefined;
  readonly saveBack: boolean;
  readonly runs: number | undefined;
}

/** Finds the game's name among the arguments. It usually comes first, but options may precede it. */
export function splitGameName(
  args: readonly string[],
  names: readonly string[],
): { readonly name: string | undefined; readonly rest: readonly string[] } {
  const index = args[0]?.startsWith("-") ? args.findIndex((arg) => names.includes(arg)) : 0;
  return { name: args[index], rest: args.filter((_, place) => place !== index) };
}

/** Reads the options of `play GAME` or `fuzz GAME`, which depend on the game. */
export function parseGameArguments(
  verb: "play" | "fuzz",
  game: Game,
  args: readonly string[],
): Result<GameArguments, Stop> {
  const parser = new Parser(`ludolog ${verb} ${game.about.name}`);
  const command = parser.command.description(game.about.summary);

  const seed = addOption(command, "seed", {
    about: "decides every roll of chance (default: from the clock)",
    short: ["s", "S"],
    default: null,
    value: seedValue,
  });
  const file = game.file && addOption(command, "file", fileOption(game.file));
  const own = Object.entries(game.options ?? {}).map(
    ([key, spec]) => [key, addOption(command, key, spec)] as const,
  );
  if (verb === "fuzz") {
    command.option(
      "--runs <N>",
      "sessions to play (default: 100)",
      valueParser(wholeNumber(1, 1e9)),
    );
  } else {
    command.option("--log <FILE>", "write the log here; the file must not exist");
    if (game.file?.loadsReport) {
      command.option("--save-back", "on leaving, write the position over the -f file");
    }
  }

  return parser
    .parse(args)
    .mapErr((why) => withFileAdvice(why, game))
    .map(() => {
      const { log, saveBack, runs } = command.opts<Partial<GameArguments>>();
      return {
        seed: seed() ?? undefined,
        file: file?.(),
        options: Object.fromEntries(own.map(([key, value]) => [key, value()])),
        log,
        saveBack: saveBack === true,
        runs,
      };
    });
}

function withFileAdvice(why: Stop, { file }: Game): Stop {
  return file !== undefined && why.text.startsWith("too many arguments")
    ? { ...why, text: `${why.text} Give a ${file.kind} with -f FILE.` }
    : why;
}

function fileOption({
  kind,
  builtIn,
  default: name,
  folder,
}: NonNullable<Game["file"]>): OptionSpec<string> {
  const names = Object.keys(builtIn);
  const orFolder = folder === undefined ? "" : `, or a folder with ${folder.join(", ")}`;
  const choices = names.length > 1 ? `; built in: ${names.join(", ")}` : "";
  return {
    about: `the ${kind}${orFolder}${choices}`,
    short: ["f", "F"],
    default: name,
    value: { placeholder: "FILE", expected: "a file's name", schema: Schema.NonEmptyString },
  };
}

/** Adds an option with all its spellings, and gives a way to read it after parsing. */
function addOption<Value extends OptionValue>(
  command: Command,
  key: string,
  { about, short = [], default: unset, value }: OptionSpec<Value>,
): () => Value {
  let current = unset;
  const [first, ...others] = short.map((letter) => `-${letter}`);
  const placeholder = value === undefined ? "" : ` <${value.placeholder}>`;
  const shown = unset === null || value === undefined ? about : `${about} (default: ${unset})`;
  const spellings = [
    new Option([first, longFlag(key)].filter(Boolean).join(", ") + placeholder, shown),
    // Commander allows an option one short flag, so the others are hidden twins.
    ...others.map((flag) => new Option(flag + placeholder).hideHelp()),
  ];
  for (const option of spellings) {
    if (value !== undefined) option.argParser(valueParser(value));
    command.addOption(option).on(`option:${option.name()}`, () => {
      current = value === undefined ? true : command.getOptionValue(option.attributeName());
    });
  }
  return () => current;
}

/** Reads the game's files, which completes what a session needs. */
export function settingsFrom(
  game: Game,
  { seed, file, options }: GameArguments,
  defaultSeed: number,
  reader: FileReader,
): Result<Settings, Problem> {
  const settings = { seed: seed ?? defaultSeed, options };
  if (game.file === undefined || file === undefined) return ok(settings);
  return findSource(game.file, file, reader).map((source) => ({ ...settings, file: source }));
}
