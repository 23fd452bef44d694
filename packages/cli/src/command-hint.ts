import { join } from "shlex";

/** A command for the user to paste. It carries this run's plugins, without which it would fail. */
export function commandHint(command: string, plugins: readonly string[]): string {
  return ["ludolog", command, ...plugins.map((plugin) => join(["--plugin", plugin]))].join(" ");
}
