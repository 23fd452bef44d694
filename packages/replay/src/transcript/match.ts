import { ANY_LINES, ANY_TEXT } from "./syntax.ts";

/** Whether one expected line, which is not `...`, allows one line of output. */
export function lineMatches(pattern: string, line: string): boolean {
  if (pattern.startsWith("\\")) return pattern.slice(1) === line;
  if (!pattern.includes(ANY_TEXT)) return pattern === line;
  // The output's trailing spaces were trimmed, so "Guessed: [..]" must allow "Guessed:".
  const [first = "", ...rest] = pattern.split(ANY_TEXT);
  const last = rest.pop() ?? "";
  const text = last === "" ? line + " ".repeat(pattern.length) : line;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  // Taking each piece at its earliest place is never worse, so nothing is tried twice.
  let from = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, from);
    if (found < 0) return false;
    from = found + piece.length;
  }
  return from <= text.length - last.length;
}

/** Whether expected lines allow the output. At worst it compares each pair of lines once. */
export function outputMatches(patterns: readonly string[], output: readonly string[]): boolean {
  const [first = [], ...rest] = runsBetweenWildcards(patterns);
  const last = rest.pop();
  if (last === undefined) return first.length === output.length && fitsAt(first, output, 0);

  const end = output.length - last.length;
  let from = first.length;
  for (const run of rest) {
    while (from + run.length <= end && !fitsAt(run, output, from)) from++;
    from += run.length;
  }
  return from <= end && fitsAt(first, output, 0) && fitsAt(last, output, end);
}

/** Whether expected lines, none of them `...`, allow the lines of output from `start` on. */
export function fitsAt(run: readonly string[], output: readonly string[], start: number): boolean {
  if (start < 0 || start + run.length > output.length) return false;
  return run.every((pattern, offset) => lineMatches(pattern, output[start + offset] ?? ""));
}

/** The text around an expected line's `[..]`s: one piece if it has none. */
export function literalPieces(pattern: string): string[] {
  return pattern.startsWith("\\") ? [pattern.slice(1)] : pattern.split(ANY_TEXT);
}

/** A blank line or a bare `[..]`, which fits in too many places to mark one. */
export function isVague(pattern: string): boolean {
  return literalPieces(pattern).every((piece) => piece.trim() === "");
}

export function runsBetweenWildcards(patterns: readonly string[]): string[][] {
  const runs: string[][] = [[]];
  for (const pattern of patterns) {
    if (pattern === ANY_LINES) runs.push([]);
    else runs.at(-1)?.push(pattern);
  }
  return runs;
}
