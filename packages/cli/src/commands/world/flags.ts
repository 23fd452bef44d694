import { seedValue, wholeNumber } from "@ludolog/core";
import { type Command, Option } from "commander";
import type { DeferCommand } from "../../arguments/command.ts";
import { valueParser } from "../../arguments/parser.ts";
import type { MapOptions } from "./map.ts";
import type { SolveOptions } from "./world.ts";

const DEFAULT_BUDGET = 300_000;
const LARGEST_BUDGET = 10_000_000;

export function addWorldCommands(program: Command, choose: DeferCommand): void {
  const load = (): Promise<typeof import("./world.ts")> => import("./world.ts");
  const world = program.command("world").description("check, solve or draw an adventure's world");
  const add = (name: string, about: string): Command =>
    world.command(name).description(about).argument("<FILE>", "a world file, or a built-in name");

  add("check", "report every fault in a world").action((file: string) =>
    choose(load, ({ check }) => check(file)),
  );
  add("solve", "print the commands that win a world")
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
