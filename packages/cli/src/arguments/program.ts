import { wholeNumber } from "@ludolog/core";
import { builtInGames } from "@ludolog/games/built-in";
import { TURN_LIMIT, WATCH } from "@ludolog/replay/arguments";
import { type Command, InvalidArgumentError, Option } from "commander";
import * as Effect from "effect/Effect";
import manifest from "../../../../package.json" with { type: "json" };
import type { ReplayOptions } from "../commands/replay.ts";
import type { ResumeOptions } from "../commands/resume.ts";
import type { ShrinkOptions } from "../commands/shrink.ts";
import type { Shard, VerifyOptions } from "../commands/verify.ts";
import { type Catalogue, catalogueWith } from "../games/catalogue.ts";
import type { Task } from "../shell.ts";
import { isInteractive } from "../terminal/output.ts";
import { addInitCommand } from "./init-command.ts";
import { addListCommands } from "./list-commands.ts";
import { Parser, type Stop, stop, valueParser } from "./parser.ts";
import { addReportCommand } from "./report-command.ts";
import { addWorldCommands } from "./world-commands.ts";

/** Takes a command to run once parsing is over. Its code is loaded only then, for a quick start. */
export type Choose = <Module>(
  load: () => Promise<Module>,
  run: (module: Module, catalogue: Catalogue) => Task,
) => void;

const turnNumber = valueParser(wholeNumber(0, Number.MAX_SAFE_INTEGER));

const TEST_FILE = ["-f, --file <FILE>", "the game's file, for the transcript to follow"] as const;
const EMBED = ["--embed", "put a copy of the game's file in the transcript"] as const;

const turnLimit = (): Option =>
  new Option("--turn-limit <SECONDS>", TURN_LIMIT.about)
    .argParser(valueParser(TURN_LIMIT.value))
    .default(TURN_LIMIT.default);

export function taskFor(args: readonly string[]): Task {
  const parser = new Parser("ludolog");
  const program = parser.command
    .description("Terminal games in which one log file is the save, the bug report and the test.")
    .version(manifest.version)
    .option(
      "--plugin <PATH-OR-PACKAGE>",
      "load another game; may be repeated",
      (plugin: string, earlier: readonly string[] = []) => [...earlier, plugin],
    )
    .configureHelp({ showGlobalOptions: true });

  const plugins = (): readonly string[] => program.opts<{ plugin?: string[] }>().plugin ?? [];
  let task: Task = Effect.dieMessage("No command was chosen");
  const choose: Choose = (load, run) => {
    task = lazily(plugins(), load, run);
  };
  addPlayCommands(program, choose);
  addPublishCommand(program, choose);
  addLogCommands(program, choose);
  addBugCommands(program, choose);
  addReportCommand(program, choose, turnLimit());
  addWorldCommands(program, choose);
  addInitCommand(program, choose);
  addListCommands(program, choose);

  return parser.parse(args).match(
    () => task,
    (why) => {
      if (why.type === "bare") return bare(why, plugins());
      const game = program.args.find((word) => Object.hasOwn(builtInGames, word));
      const text = `${game} is a game, not a command. Try "ludolog play ${game}", with --help for its options`;
      const isGameAsCommand = game !== undefined && [game, "help"].includes(program.args[0] ?? "");
      return stop(isGameAsCommand ? { type: "mistake", text } : why);
    },
  );
}

/** With no command, a person gets the menu and a script gets the help. */
function bare(help: Stop, plugins: readonly string[]): Task {
  if (!isInteractive()) return stop(help);
  return lazily(
    plugins,
    () => import("../commands/menu.ts"),
    ({ menu }, catalogue) => menu(catalogue),
  );
}

function lazily<Module>(
  plugins: readonly string[],
  load: () => Promise<Module>,
  run: (module: Module, catalogue: Catalogue) => Task,
): Task {
  return Effect.flatMap(catalogueWith(plugins), (catalogue) =>
    Effect.flatMap(Effect.promise(load), (module) => run(module, catalogue)),
  );
}

/** The options of these commands depend on the game, so they are parsed once it is known. */
function addGameCommand(program: Command, name: string, about: string): Command {
  return program
    .command(name)
    .description(`${about}; "${name} GAME --help" lists the game's options`)
    .usage("GAME [options]")
    .argument("[GAME...]")
    .allowUnknownOption()
    .helpOption(false);
}

function addPlayCommands(program: Command, choose: Choose): void {
  addGameCommand(program, "play", "play a game").action((args: string[]) =>
    choose(
      () => import("../commands/play.ts"),
      ({ play }, catalogue) => play(args, catalogue),
    ),
  );
  program
    .command("resume")
    .description("go on with a session")
    .argument("[LOG]", "the latest, if none is given")
    .option("--at <TURN>", "fork from this turn, leaving LOG alone", turnNumber)
    .option("-f, --file <FILE>", "play LOG's inputs again on this file, leaving LOG alone")
    .option("--log <NEW>", "where the new log goes")
    .option("--watch", WATCH)
    .addOption(turnLimit())
    .action((log: string | undefined, options: ResumeOptions) =>
      choose(
        () => import("../commands/resume.ts"),
        ({ resume }, catalogue) => resume(log, options, catalogue),
      ),
    );
}

function addPublishCommand(program: Command, choose: Choose): void {
  addGameCommand(program, "publish", "write one HTML file that plays a game, or all of them")
    .usage("[GAME] [options] -o FILE")
    .option("-o, --output <FILE>", "write the page here")
    .action((args: string[], { output }: { output?: string }) =>
      choose(
        () => import("../commands/publish.ts"),
        ({ publish }, catalogue) => publish(args, output, catalogue),
      ),
    );
}

function addLogCommands(program: Command, choose: Choose): void {
  program
    .command("replay")
    .description("show a session again from its log")
    .argument("[LOG]", "the latest, if none is given")
    .option("--until <TURN>", "stop after this turn; 0 is the opening", turnNumber)
    .addOption(
      new Option("--format <FORMAT>", "what to write")
        .choices(["text", "events", "state", "transcript", "html"])
        .default("text"),
    )
    .option("-o, --output <FILE>", "write to a file")
    .option(...TEST_FILE)
    .option(...EMBED)
    .addOption(
      new Option("--step", "move through the turns in the terminal").conflicts([
        "format",
        "output",
      ]),
    )
    .addOption(turnLimit().hideHelp())
    .action((log: string | undefined, options: ReplayOptions) =>
      choose(
        () => import("../commands/replay.ts"),
        ({ replay }, catalogue) => replay(log, options, catalogue),
      ),
    );
  program
    .command("verify")
    .description("check transcripts and logs against the games as they are now")
    .argument("<PATH...>", "transcripts, logs, Markdown pages, or folders to search")
    .option("--update", "rewrite the expectations that fail")
    .addOption(
      new Option("--reporter <NAME>", "the form of the report")
        .choices(["pretty", "junit", "github"])
        .default("pretty"),
    )
    .option("-o, --output <FILE>", "write the report to a file, and show the pretty one")
    .option("--shard <I/N>", "run only part I of N", shard)
    .addOption(turnLimit())
    .action((paths: string[], options: VerifyOptions) =>
      choose(
        () => import("../commands/verify.ts"),
        ({ verify }, catalogue) => verify(paths, options, catalogue),
      ),
    );
}

function addBugCommands(program: Command, choose: Choose): void {
  program
    .command("shrink")
    .description("cut a log down to a small transcript that fails until its bug is fixed")
    .argument("<LOG>")
    .option("--output-contains <TEXT>", "keep this output, in place of a crash")
    .addOption(
      new Option(
        "--event <JSON>",
        "keep an event with these fields, in place of a crash",
      ).conflicts("outputContains"),
    )
    .option("-o, --output <FILE>", "write the transcript to a file")
    .option(...TEST_FILE)
    .option(...EMBED)
    .addOption(turnLimit())
    .action((log: string, options: ShrinkOptions) =>
      choose(
        () => import("../commands/shrink.ts"),
        ({ shrink }, catalogue) => shrink(log, options, catalogue),
      ),
    );
  addGameCommand(program, "fuzz", "play random sessions to find faults").action((args: string[]) =>
    choose(
      () => import("../commands/fuzz.ts"),
      ({ fuzz }, catalogue) => fuzz(args, catalogue),
    ),
  );
}

function shard(text: string): Shard {
  const [index = 0, count = 0] = /^\d{1,9}\/\d{1,9}$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError(
    "It must be like 2/4, with the first number from 1 to the second.",
  );
}
