import { readReviewList } from "./review-list.ts";
import { earlyReaderWords, scowlWords } from "./sources.ts";
import { possibleStems } from "./stems.ts";
import { suitsChildren } from "./suitability.ts";

const MAX_LETTERS = 12;
const unfairWords = readReviewList("unfair.txt");

/** The words of each data file, by its path under the data directory. */
export function buildLists(): Map<string, string[]> {
  const common = scowlWords(10, 20);
  const dictionary = new Set(scowlWords(10, 20, 35));
  // "cats" is no harder than "cat", so only base forms can be graded by their rarity.
  const isBaseForm = (word: string): boolean =>
    !possibleStems(word).some((stem) => stem.length >= 3 && dictionary.has(stem));

  const easy = playable(earlyReaderWords(), 3);
  const medium = without(playable(common.filter(isBaseForm), 5), easy);
  const hard = without(playable(scowlWords(35).filter(isBaseForm), 9), [...easy, ...medium]);

  return new Map([
    ["en-1.txt", playable(common, 4)],
    ["graded-1/easy.txt", easy],
    ["graded-1/medium.txt", medium],
    ["graded-1/hard.txt", hard],
  ]);
}

function playable(candidates: string[], minLetters: number): string[] {
  const shape = new RegExp(`^[a-z]{${minLetters},${MAX_LETTERS}}$`);
  return [...new Set(candidates)]
    .filter((word) => shape.test(word) && !unfairWords.has(word) && suitsChildren(word))
    .sort();
}

function without(words: string[], taken: string[]): string[] {
  const takenSet = new Set(taken);
  return words.filter((word) => !takenSet.has(word));
}
