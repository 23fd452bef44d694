import { fitsAt, isVague, runsBetweenWildcards } from "../match.ts";
import { matchingLines } from "./line-index.ts";
import { type Choices, longestChain } from "./longest-chain.ts";

const NONE: Choices = { starts: [], offset: 0 };

/** For each pattern, the line of output that it still matches, if any. */
export function pairByMatch(
  patterns: readonly string[],
  output: readonly string[],
): (number | undefined)[] {
  const matching = matchingLines(patterns, output);
  const linesOf = (pattern: string): readonly number[] => matching.get(pattern) ?? [];
  const runs = runsBetweenWildcards(patterns);
  const known = new Map<string, readonly number[]>();

  function wholeFits(run: readonly string[], index: number): readonly number[] {
    const fits = (start: number): boolean => fitsAt(run, output, start);
    if (run.length === 0 || runs.length === 1) return [];
    if (index === 0) return [0].filter(fits);
    if (index === runs.length - 1) return [output.length - run.length].filter(fits);
    const key = run.join("\n");
    const starts = known.get(key) ?? likelyStarts(run.map(linesOf)).filter(fits);
    known.set(key, starts);
    return starts;
  }

  const choices = runs.flatMap((run, index) => {
    const starts = wholeFits(run, index);
    // A run that still fits stays in one piece. In one that doesn't, a vague line marks no place.
    const own = run.map((pattern, offset): Choices => {
      if (starts.length > 0) return { starts, offset };
      return isVague(pattern) ? NONE : { starts: linesOf(pattern), offset: 0 };
    });
    return index === 0 ? own : [NONE, ...own];
  });
  return longestChain(choices);
}

/** Where a run could start, going by whichever of its patterns matches the fewest lines. */
function likelyStarts(matches: readonly (readonly number[])[]): number[] {
  const fewest = matches.reduce((best, lines) => (lines.length < best.length ? lines : best));
  const offset = matches.indexOf(fewest);
  return fewest.map((line) => line - offset);
}
