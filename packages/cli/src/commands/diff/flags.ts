import { type Command, Option } from "commander";
import { type DeferCommand, turnLimitFlag } from "../../arguments/command.ts";
import type { DiffOptions } from "./diff.ts";

export function addDiffCommand(program: Command, choose: DeferCommand): void {
  program
    .command("diff")
    .description("show what a change does to the sessions that you have")
    .argument("<PATH...>", "logs, or folders to search")
    .option("-f, --file <FILE>", "play them on this file, and not on their own")
    .option("--before <PLUGIN>", "the plugin as it was, to show the old replies")
    .addOption(
      new Option("--format <FORMAT>", "what to write").choices(["text", "json"]).default("text"),
    )
    .option("-o, --output <FILE>", "write to a file")
    .addOption(turnLimitFlag())
    .action((paths: string[], options: DiffOptions) =>
      choose(
        () => import("./diff.ts"),
        ({ diff }, catalogue) => diff(paths, options, catalogue),
      ),
    );
}
