/** The flags that depend on the game are `PUBLISH`, in `publish.ts`. */
import type { Command } from "commander";
import { addGameCommand, type DeferCommand } from "../../arguments/command.ts";

export function addPublishCommand(program: Command, choose: DeferCommand): void {
  addGameCommand(program, "publish", "write one HTML file that plays a game, or all of them")
    .usage("[GAME] [options] -o FILE")
    .option("-o, --output <FILE>", "write the page here")
    .action((args: string[], { output }: { output?: string }) =>
      choose(
        () => import("./publish.ts"),
        ({ publish }, catalogue) => publish(args, output, catalogue),
      ),
    );
}
