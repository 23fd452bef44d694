import { distance } from "fastest-levenshtein";
import { isVague, lineMatches, literalPieces } from "../match.ts";
import { ANY_LINES } from "../syntax.ts";

/** Two lines are alike if at most this share of their characters differ. */
const MOST_UNLIKENESS = 0.5;
const CHARACTERS_COMPARED = 200;
/** Each pattern looks through this many times its share of the lines, so the work stays linear. */
const REACH = 20;

/** For each stale pattern in turn, the next line that reads as a new wording of it, if any. */
export function pairByLikeness(
  patterns: readonly string[],
  output: readonly string[],
): (number | undefined)[] {
  const isSought = (pattern: string): boolean => pattern !== ANY_LINES && !isVague(pattern);
  const reach = REACH * Math.ceil(output.length / Math.max(patterns.filter(isSought).length, 1));
  const lines = output.map(squeezed);
  let from = 0;
  return patterns.map((pattern) => {
    if (!isSought(pattern)) return undefined;
    const pieces = literalPieces(pattern).map(squeezed);
    const scores = lines
      .slice(from, from + reach)
      .map((line, index) =>
        lineMatches(pattern, output[from + index] ?? "") ? -1 : unlikeness(pieces, line),
      );
    const best = scores.reduce((least, score) => Math.min(least, score), Infinity);
    if (best > MOST_UNLIKENESS) return undefined;
    from += scores.indexOf(best) + 1;
    return from - 1;
  });
}

/** Padding would make any two rows of a table alike. */
function squeezed(text: string): string {
  return text.slice(0, CHARACTERS_COMPARED).trim().replace(/\s+/g, " ");
}

/** From 0 to 1. What a `[..]` stands for is left out of the comparison. */
function unlikeness(pieces: readonly string[], line: string): number {
  const [first = "", ...middle] = pieces;
  const last = middle.pop();
  if (last === undefined) return distance(first, line) / Math.max(first.length, line.length, 1);
  const differences =
    distance(first, line.slice(0, first.length)) +
    middle.filter((piece) => !line.includes(piece)).join("").length +
    distance(last, line.slice(Math.max(line.length - last.length, 0)));
  return differences / Math.max(pieces.join("").length, 1);
}
