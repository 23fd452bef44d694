import { describeProblem, findGame, type Game } from "@ludolog/core";
import type { Launcher } from "@ludolog/replay";
import { parseGameArguments, settingsFrom, splitGameName } from "./game-arguments.ts";

const TRANSCRIPT_SEED = 0;

/** Lets a transcript's `$ ludolog play …` mean just what it means on the command line. */
export function launcherFor(games: readonly Game[]): Launcher {
  const names = games.map(({ about }) => about.name);
  return (args, reader) => {
    const { name = "", rest } = splitGameName(args, names);
    return findGame(games, name).andThen((game) =>
      parseGameArguments("play", game, rest)
        .mapErr(({ type, text }) => (type === "help" ? "--help starts no session" : text))
        .andThen((parsed) =>
          settingsFrom(game, parsed, TRANSCRIPT_SEED, reader).mapErr(describeProblem),
        )
        .map((settings) => ({ game, settings })),
    );
  };
}
