import type { Invariants } from "@ludolog/core";
import { HIDDEN, isSolved, type Round } from "./round.ts";
import type { Tally } from "./tally.ts";

export function showsOnlyTheWord({ word, shown }: Round): boolean {
  const isRight = (letter: string, place: number): boolean =>
    letter === HIDDEN || letter === word[place];
  return shown.length === word.length && [...shown].every(isRight);
}

/** A miss may be a letter of the word, if every one of them was showing already. */
export function hidesNoMiss({ word, shown, misses }: Round): boolean {
  return [...word].every((letter, place) => shown[place] !== HIDDEN || !misses.includes(letter));
}

/** For the games in which the next word follows at once. */
export const tallyInvariants: Invariants<Tally<Round>, unknown, unknown> = {
  "what is shown is the word's own letters": ({ round }) => showsOnlyTheWord(round),
  "no hidden letter has been called a miss": ({ round }) => hidesNoMiss(round),
  "the word in play is unsolved": ({ round }) => !isSolved(round),
  "every earlier word was won or lost": ({ round, won, lost }) => won + lost === round.number - 1,
};
