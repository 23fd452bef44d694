import { accent, counted, type Line } from "@ludolog/core";
import type { LetterHinted } from "./events.ts";
import { ALPHABET, HIDDEN, type Round } from "./round.ts";

/** What a player can see of a round. It leaves the word out, so that a hint can't use it. */
export type Clues = Pick<Round, "shown" | "guesses" | "misses">;

/** The letter most likely to hit, among the words that fit the clues. */
export function hintLetter(
  words: readonly string[],
  clues: Clues,
  reveals: "first" | "all",
): LetterHinted {
  const hitsByLetter = new Map<string, number>();
  const fitting = words.filter((word) => fits(word, clues, reveals));
  for (const word of fitting) {
    const hidden = new Set([...word].filter((_, place) => clues.shown[place] === HIDDEN));
    for (const letter of hidden) hitsByLetter.set(letter, (hitsByLetter.get(letter) ?? 0) + 1);
  }
  const hitsOf = (letter: string): number => hitsByLetter.get(letter) ?? 0;
  const letter = [...ALPHABET].reduce((best, next) => (hitsOf(next) > hitsOf(best) ? next : best));
  return { type: "LetterHinted", letter, fitting: fitting.length, hits: hitsOf(letter) };
}

/** Whether a word could be the secret one, for all that the player can see. */
export function fits(
  word: string,
  { shown, guesses, misses }: Clues,
  reveals: "first" | "all",
): boolean {
  if (word.length !== shown.length) return false;
  return [...word].every((letter, place) => {
    if (shown[place] !== HIDDEN) return shown[place] === letter;
    if (reveals === "all") return !guesses.includes(letter);
    // Occurrences are revealed from the left, so none hides before one that is shown.
    return !misses.includes(letter) && !shown.includes(letter, place);
  });
}

export function viewHint({ letter, fitting, hits }: LetterHinted): Line {
  const odds =
    fitting === 1
      ? "Only one word of the list fits what you can see."
      : `It would hit in ${hits} of the ${counted(fitting, "word")} that fit what you can see.`;
  return [accent(`Try ${letter.toUpperCase()}.`), ` ${odds}`];
}
