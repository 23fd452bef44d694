/** The flags that depend on the game are `PUBLISH`, in `publish.ts`. */

import type { Command } from "commander";
import { addGameCommand, type DeferCommand } from "../../arguments/command.ts";
import type { PageFlags } from "./publish.ts";

export function addPublishCommand(program: Command, choose: DeferCommand): void {
  addGameCommand(program, "publish", "write one HTML file that plays a game, or all of them")
    .usage("[GAME] [options] -o FILE")
    .option("-o, --output <FILE>", "write the page here")
    .option("--css <FILE>", "add this style sheet to the page")
    .action((args: string[], flags: PageFlags) =>
      choose(
        () => import("./publish.ts"),
        ({ publish }, catalogue) => publish(args, flags, catalogue),
      ),
    );
}
