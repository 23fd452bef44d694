import { builtInGames } from "@ludolog/games/built-in";
import * as Effect from "effect/Effect";
import manifest from "../../../package.json" with { type: "json" };
import type { DeferCommand } from "./arguments/command.ts";
import { Parser, type ParserExit, stop } from "./arguments/parser.ts";
import { addDiffCommand } from "./commands/diff/flags.ts";
import { addFuzzCommand } from "./commands/fuzz/flags.ts";
import { addInitCommand } from "./commands/init/flags.ts";
import { addListCommands } from "./commands/lists/flags.ts";
import { addPlayCommand } from "./commands/play/flags.ts";
import { addPublishCommand } from "./commands/publish/flags.ts";
import { addReplayCommand } from "./commands/replay/flags.ts";
import { addReportCommand } from "./commands/report/flags.ts";
import { addResumeCommand } from "./commands/resume/flags.ts";
import { addShrinkCommand } from "./commands/shrink/flags.ts";
import { addVerifyCommand } from "./commands/verify/flags.ts";
import { addWorldCommands } from "./commands/world/flags.ts";
import { type Catalogue, catalogueWith, type Loading } from "./games/catalogue.ts";
import type { Watch } from "./play/watch-start.ts";
import type { Task } from "./shell.ts";
import { isInteractive } from "./terminal/output.ts";

/** In the order that help lists them. */
const COMMANDS = [
  addPlayCommand,
  addResumeCommand,
  addPublishCommand,
  addReplayCommand,
  addVerifyCommand,
  addShrinkCommand,
  addFuzzCommand,
  addReportCommand,
  addDiffCommand,
  addWorldCommands,
  addInitCommand,
  addListCommands,
];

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
  const choose: DeferCommand = (load, run, options) => {
    task = options?.watches
      ? lazilyWatching(plugins(), load, run)
      : lazily(plugins(), load, run, options);
  };
  for (const add of COMMANDS) add(program, choose);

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
function bare(help: ParserExit, plugins: readonly string[]): Task {
  if (!isInteractive()) return stop(help);
  return lazily(
    plugins,
    () => import("./commands/menu.ts"),
    ({ menu }, catalogue) => menu(catalogue),
  );
}

function lazily<Module>(
  plugins: readonly string[],
  load: () => Promise<Module>,
  run: (module: Module, catalogue: Catalogue) => Task,
  loading?: Loading,
): Task {
  return Effect.flatMap(catalogueWith(plugins, loading), (catalogue) =>
    Effect.flatMap(Effect.promise(load), (module) => run(module, catalogue)),
  );
}

function lazilyWatching<Module>(
  plugins: readonly string[],
  load: () => Promise<Module>,
  run: (module: Module, catalogue: Catalogue, watch: Watch) => Task,
): Task {
  return Effect.gen(function* () {
    const { withWatch } = yield* Effect.promise(() => import("./play/watch-start.ts"));
    const module = yield* Effect.promise(load);
    return yield* withWatch(plugins, (catalogue, watch) => run(module, catalogue, watch));
  });
}
