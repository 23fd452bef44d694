import type { Game } from "@ludolog/core";

/** Each is loaded on demand, so that starting one game doesn't pay for the others. */
export const builtInGames: Readonly<Record<string, () => Promise<{ readonly default: Game }>>> = {
  hangman: () => import("@ludolog/games/hangman"),
  "hangman-classic": () => import("@ludolog/games/hangman-classic"),
  "hangman-career": () => import("@ludolog/games/hangman-career"),
  rps: () => import("@ludolog/games/rps"),
  fallout: () => import("@ludolog/games/fallout"),
  ratrace: () => import("@ludolog/games/ratrace"),
  adventure: () => import("@ludolog/games/adventure"),
};
