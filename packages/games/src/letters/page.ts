import type { ButtonGroup, Score } from "@ludolog/core";
import { ALPHABET, HIDDEN, type Round } from "./round.ts";
import type { Tally } from "./tally.ts";

/** `spent` has the letters that can't be guessed again. */
export function letterButtons({ shown, guesses }: Round, spent: string): ButtonGroup[] {
  const buttons = [...ALPHABET].map((letter) => ({
    input: letter,
    label: letter.toUpperCase(),
    disabled: spent.includes(letter),
    ...(guesses.includes(letter) && ({ tone: shown.includes(letter) ? "good" : "bad" } as const)),
  }));
  return [{ name: "Letters", buttons }];
}

export function letterTiles(shown: string): string[] {
  return [...shown.toUpperCase()].map((letter) => (letter === HIDDEN ? "" : letter));
}

export function tallyScores({ won, lost }: Tally<Round>): Score[] {
  return [
    { name: "Won", value: won },
    { name: "Lost", value: lost },
  ];
}
