/** One secret word and the guesses at it, as all three hangmen keep it. All in lower case. */
export interface Round {
  /** From 1. */
  readonly number: number;
  readonly word: string;
  /** The word with `HIDDEN` for each letter that hasn't been found. */
  readonly shown: string;
  /** Every letter guessed, in order. */
  readonly guesses: string;
  /** The guesses that found nothing. */
  readonly misses: string;
}

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
export const HIDDEN = "-";

export function newRound(number: number, word: string): Round {
  return { number, word, shown: HIDDEN.repeat(word.length), guesses: "", misses: "" };
}

/** The lower-case letter that a text is, if it is just one of a-z or A-Z. */
export function asLetter(text: string): string | undefined {
  return /^[a-zA-Z]$/.test(text) ? text.toLowerCase() : undefined;
}

/** Where a letter is still hidden, counted from 0. */
export function hiddenPlaces({ word, shown }: Round, letter: string): number[] {
  return [...word].flatMap((own, place) =>
    own === letter && shown[place] === HIDDEN ? [place] : [],
  );
}

export function withHit(round: Round, letter: string, places: readonly number[]): Round {
  const shown = [...round.shown].map((old, place) => (places.includes(place) ? letter : old));
  return { ...round, shown: shown.join(""), guesses: round.guesses + letter };
}

export function withMiss(round: Round, letter: string): Round {
  return { ...round, guesses: round.guesses + letter, misses: round.misses + letter };
}

export function isSolved({ shown }: Round): boolean {
  return !shown.includes(HIDDEN);
}

/** For games in which only the first character of a line counts. */
export function firstCharacter(line: string): string[] {
  // Composed first, so that an é typed as e and an accent isn't taken for an e.
  const [first = ""] = line.slice(0, 8).normalize();
  return [first];
}
