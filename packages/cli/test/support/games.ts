import { builtInGames } from "../../src/games/built-in.ts";

export const games = await Promise.all(
  Object.values(builtInGames).map(async (load) => (await load()).default),
);

/** For `describe.each`. */
export const everyGame = games.map((game) => [game.about.name, game]);
