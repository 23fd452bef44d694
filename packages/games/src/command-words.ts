import { dim, type Line } from "@ludolog/core";

const COMMANDS: ReadonlyMap<string, string> = new Map([
  ["quit", ":quit"],
  ["exit", ":quit"],
  ["help", ":help"],
]);

/** The command that a newcomer means by a bare word, in a game where that word is no move. */
export function commandMeant(line: string): string | undefined {
  return COMMANDS.get(line.toLowerCase());
}

/** For a wrong guess that may have been meant as a command. */
export function commandTip(guess: string): Line[] {
  const command = commandMeant(guess);
  return command === undefined
    ? []
    : [dim(`It could have been. For the command, type ${command}.`)];
}
