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
  const fitsAt = (run: readonly string[], start: number): boolean =>
    run.every((pattern, offset) => lineMatches(pattern, output[start + offset] ?? ""));
  const last = rest.pop();
  if (last === undefined) return first.length === output.length && fitsAt(first, 0);

  const end = output.length - last.length;
  let from = first.length;
  for (const run of rest) {
    while (from + run.length <= end && !fitsAt(run, from)) from++;
    from += run.length;
  }
  return from <= end && fitsAt(first, 0) && fitsAt(last, end);
}

export function runsBetweenWildcards(patterns: readonly string[]): string[][] {
  const runs: string[][] = [[]];
  for (const pattern of patterns) {
    if (pattern === ANY_LINES) runs.push([]);
    else runs.at(-1)?.push(pattern);
  }
  return runs;
}
