import adventure from "./adventure/index.ts";
import type { builtInGames } from "./built-in.ts";
import fallout from "./fallout/index.ts";
import hangman from "./hangman/index.ts";
import hangmanCareer from "./hangman-career/index.ts";
import hangmanClassic from "./hangman-classic/index.ts";
import ratrace from "./ratrace/index.ts";
import rps from "./rps/index.ts";

/** The built-in games by name, all loaded at once. */
export const games = {
  hangman,
  "hangman-classic": hangmanClassic,
  "hangman-career": hangmanCareer,
  rps,
  fallout,
  ratrace,
  adventure,
} as const satisfies Record<keyof typeof builtInGames, unknown>;
