import { seedValue, wholeNumber } from "@ludolog/core";
import { FINDING_KINDS, type FindingKind } from "@ludolog/games/adventure/finding-kinds";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { DeferCommand } from "../../arguments/command.ts";
import { valueParser } from "../../arguments/parser.ts";
import type { MapOptions } from "./map.ts";
import type { TestOptions } from "./test.ts";
import type { SolveOptions } from "./world.ts";

const DEFAULT_BUDGET = 300_000;
const LARGEST_BUDGET = 10_000_000;

function moreKinds(list: string, earlier: readonly FindingKind[] = []): FindingKind[] {
  const kinds = list.split(",").map((name) => {
    const kind = FINDING_KINDS.find((each) => each === name.trim());
    if (kind === undefined)
      throw new InvalidArgumentError(`The kinds are ${FINDING_KINDS.join(", ")}.`);
    return kind;
  });
  return [...earlier, ...kinds];
}

export function addWorldCommands(program: Command, choose: DeferCommand): void {
  const load = (): Promise<typeof import("./world.ts")> => import("./world.ts");
  const world = program
    .command("world")
    .description("check, test, solve or draw an adventure's world");
  const add = (name: string, about: string): Command =>
    world.command(name).description(about).argument("<FILE>", "a world file, or a built-in name");

  add("check", "report every fault in a world").action((file: string) =>
    choose(load, ({ check }) => check(file)),
  );
  add("test", "play a world carelessly, to find dead ends and other faults")
    .option("--walkthrough <FILE>", "a list of commands, a transcript or a log to start from")
    .option("--ignore <KIND>", `any of ${FINDING_KINDS.join(", ")}; may be repeated`, moreKinds)
    .option(
      "-s, --seed <N>",
      "decides chance (default: the walkthrough's, or 0)",
      valueParser(seedValue),
    )
    .addOption(
      new Option("--format <FORMAT>", "what to write").choices(["text", "json"]).default("text"),
    )
    .action((file: string, options: TestOptions) =>
      choose(
        () => import("./test.ts"),
        ({ test }) => test(file, options),
      ),
    );
  add("solve", "print the commands that win a world")
    .option("--ending <NAME>", "reach the ending of this name, even a loss")
    .option("--full-score", "get every point on the way")
    .option("-s, --seed <N>", "decides the monsters' moves", valueParser(seedValue), 0)
    .addOption(
      new Option("--from <LOG>", "start at this log's last position, with its seed").conflicts(
        "seed",
      ),
    )
    .option(
      "--budget <STATES>",
      "the most states to search; a crowded one counts as several",
      valueParser(wholeNumber(1, LARGEST_BUDGET)),
      DEFAULT_BUDGET,
    )
    .action((file: string, options: SolveOptions) =>
      choose(load, ({ solve }) => solve(file, options)),
    );
  world
    .command("messages")
    .description("print every sentence that a world can replace, as YAML")
    .action(() => choose(load, ({ messages }) => messages()));
  add("map", "draw a world's rooms and exits")
    .addOption(
      new Option("--format <FORMAT>", "what to write")
        .choices(["mermaid", "svg"])
        .default("mermaid"),
    )
    .option("-o, --output <FILE>", "write to a file")
    .action((file: string, options: MapOptions) =>
      choose(
        () => import("./map.ts"),
        ({ map }) => map(file, options),
      ),
    );
}
