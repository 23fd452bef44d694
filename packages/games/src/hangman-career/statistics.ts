import { heading, type Line } from "@ludolog/core";
import * as Schema from "effect/Schema";

const Count = Schema.Int.pipe(Schema.nonNegative());

/** How one word went. `helped` is solved with a cheat or an undo. */
export const WordResult = Schema.Struct({
  ending: Schema.Literal("solved", "helped", "givenUp"),
  letters: Count,
  /** A right one included. */
  wordGuesses: Count,
});
export type WordResult = typeof WordResult.Type;

/** The letters and word guesses are those of the words that were solved without help. */
export const Statistics = Schema.Struct({
  solved: Count,
  helped: Count,
  givenUp: Count,
  letters: Count,
  wordGuesses: Count,
});
export type Statistics = typeof Statistics.Type;

/**
 * What counts when an undo or a fork ends the same word again: the first result. The exception is
 * a word that was given up, and so shown, before it was solved; that is a solve with help.
 */
export function standingResult(earlier: WordResult | undefined, later: WordResult): WordResult {
  if (earlier === undefined) return later;
  if (earlier.ending !== "givenUp" || later.ending === "givenUp") return earlier;
  return { ...later, ending: "helped" };
}

export function statisticsOf(results: Iterable<WordResult>): Statistics {
  const totals = { solved: 0, helped: 0, givenUp: 0, letters: 0, wordGuesses: 0 };
  for (const { ending, letters, wordGuesses } of results) {
    totals[ending]++;
    if (ending !== "solved") continue;
    totals.letters += letters;
    totals.wordGuesses += wordGuesses;
  }
  return totals;
}

export function viewStatistics(
  span: "Session" | "Lifetime",
  name: string,
  { solved, helped, givenUp, letters, wordGuesses }: Statistics,
): Line[] {
  return [
    heading(`${span} statistics for ${name}`),
    `  Words solved: ${solved}`,
    `  Average letters a word: ${solved === 0 ? "-" : (letters / solved).toFixed(1)}`,
    `  Word guesses: ${wordGuesses}`,
    ...(helped === 0 ? [] : [`  Solved with a cheat or an undo, counted apart: ${helped}`]),
    ...(givenUp === 0 ? [] : [`  Given up: ${givenUp}`]),
  ];
}
