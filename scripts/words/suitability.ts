import { cuss } from "cuss";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { readReviewList } from "./review-list.ts";
import { possibleStems } from "./stems.ts";

const blockedTerms = new Set([
  ...Object.entries(cuss).flatMap(([term, rating]) => (rating > 0 ? [term] : [])),
  ...readReviewList("excluded.txt"),
]);
const lookalikes = readReviewList("lookalikes.txt");

// Matches inside a word, so it finds the compounds that taking endings off cannot.
const obscenities = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** Whether a child may be asked to spell `word`. */
export function suitsChildren(word: string): boolean {
  if (blockedTerms.has(word)) return false;
  if (lookalikes.has(word)) return true;
  return !possibleStems(word).some((stem) => blockedTerms.has(stem)) && !obscenities.hasMatch(word);
}
