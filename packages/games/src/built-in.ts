import type { Game } from "@ludolog/core";

/** Each is loaded on demand, so that starting one game doesn't pay for the others. */
export const builtInGames = {
  hangman: () => import("./hangman/index.ts"),
  "hangman-classic": () => import("./hangman-classic/index.ts"),
  "hangman-career": () => import("./hangman-career/index.ts"),
  rps: () => import("./rps/index.ts"),
  fallout: () => import("./fallout/index.ts"),
  ratrace: () => import("./ratrace/index.ts"),
  adventure: () => import("./adventure/index.ts"),
} as const satisfies Record<string, () => Promise<{ readonly default: Game }>>;
