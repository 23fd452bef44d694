import { diffArrays } from "diff";
import { closest } from "fastest-levenshtein";
import { lineMatches, runsBetweenWildcards } from "./match.ts";
import { ANY_LINES, escapedOutput } from "./syntax.ts";

/** `keep` and `remove` each use up one expected line, in order. */
export interface Edit {
  readonly type: "keep" | "remove" | "add";
  readonly text: string;
}

/** Past this many differences, lining the two up costs more than it tells. */
const MOST_DIFFERENCES = 2000;

/**
 * The few edits that make expected lines allow the output, keeping every line and wildcard that
 * still matches. They are both the diff that a failure shows and the change that `--update` makes.
 */
export function reconcile(patterns: readonly string[], output: readonly string[]): Edit[] {
  const edits: Edit[][] = [];
  let [nextPattern, nextLine] = [0, 0];
  for (const [patternIndex, lineIndex] of matchingPairs(patterns, output)) {
    edits.push(
      bridge(patterns.slice(nextPattern, patternIndex), output.slice(nextLine, lineIndex)),
      [{ type: "keep", text: patterns[patternIndex] ?? "" }],
    );
    [nextPattern, nextLine] = [patternIndex + 1, lineIndex + 1];
  }
  edits.push(bridge(patterns.slice(nextPattern), output.slice(nextLine)));
  return edits.flat();
}

/** A longest series of expected lines that match lines of output, as pairs of indexes. */
function matchingPairs(patterns: readonly string[], output: readonly string[]): [number, number][] {
  const changes = diffArrays([...patterns], [...output], {
    comparator: (pattern, line) => pattern !== ANY_LINES && lineMatches(pattern, line),
    maxEditLength: MOST_DIFFERENCES,
  });
  const pairs: [number, number][] = [];
  let [patternIndex, lineIndex] = [0, 0];
  for (const { added, removed, count } of changes ?? []) {
    if (added) lineIndex += count;
    else if (removed) patternIndex += count;
    else for (let done = 0; done < count; done++) pairs.push([patternIndex++, lineIndex++]);
  }
  return pairs;
}

/**
 * Edits a stretch in which nothing matches. Each `...` stays, and each stale line gives way to
 * the output most like it, so that the transcript goes on checking what it checked.
 */
function bridge(patterns: readonly string[], output: readonly string[]): Edit[] {
  const runs = runsBetweenWildcards(patterns);
  let rest = output;
  return runs.flatMap((stale, index): Edit[] => {
    const isLast = index === runs.length - 1;
    const start = index === 0 ? 0 : isLast ? tailStart(stale, rest) : likestStart(stale, rest);
    const end = isLast ? rest.length : start + stale.length;
    const fresh = rest.slice(start, end);
    rest = rest.slice(end);
    return [
      ...stale.map((text): Edit => ({ type: "remove", text })),
      ...fresh.map((text): Edit => ({ type: "add", text: escapedOutput(text) })),
      ...(isLast ? [] : [{ type: "keep", text: ANY_LINES } as const]),
    ];
  });
}

function tailStart(stale: readonly string[], output: readonly string[]): number {
  return Math.max(output.length - stale.length, 0);
}

function likestStart([first]: readonly string[], output: readonly string[]): number {
  return first === undefined || output.length === 0 ? 0 : output.indexOf(closest(first, output));
}
