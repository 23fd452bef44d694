import { lineMatches, literalPieces } from "../match.ts";

/** Long enough to tell most lines apart, and short enough that keys come in few lengths. */
const KEY_LENGTH = 8;

/** The lines of output that each pattern matches, found without trying every pair. */
export function matchingLines(
  patterns: readonly string[],
  output: readonly string[],
): Map<string, readonly number[]> {
  const distinct = [...new Set(patterns)].map((pattern) => {
    const pieces = literalPieces(pattern);
    return { pattern, pieces, keys: pieces.length > 1 ? pieces.flatMap(keysOf) : [] };
  });
  const everyLine = [...output.keys()];
  const equalTo = new Map<string, number[]>(output.map((line) => [line, []]));
  for (const [index, line] of output.entries()) equalTo.get(line)?.push(index);
  const containing = linesContaining(
    distinct.flatMap(({ keys }) => keys),
    output,
  );

  return new Map(
    distinct.map(({ pattern, pieces, keys }) => {
      if (pieces.length === 1) return [pattern, equalTo.get(pieces[0] ?? "") ?? []];
      const fewest = keys
        .map((key) => containing.get(key) ?? [])
        .reduce((best, lines) => (lines.length < best.length ? lines : best), everyLine);
      return [pattern, fewest.filter((index) => lineMatches(pattern, output[index] ?? ""))];
    }),
  );
}

/** Short texts that a line must contain if it contains the piece. */
function keysOf(piece: string): string[] {
  // A piece's last spaces may stand for those that were trimmed from the output.
  const text = piece.trimEnd();
  return Array.from({ length: Math.ceil(text.length / KEY_LENGTH) }, (_, index) =>
    text.slice(0, (index + 1) * KEY_LENGTH).slice(-KEY_LENGTH),
  );
}

function linesContaining(
  keys: readonly string[],
  output: readonly string[],
): Map<string, number[]> {
  const found = new Map<string, number[]>(keys.map((key) => [key, []]));
  for (const length of new Set(keys.map((key) => key.length))) {
    for (const [index, line] of output.entries()) {
      for (let start = 0; start + length <= line.length; start++) {
        const lines = found.get(line.slice(start, start + length));
        if (lines !== undefined && lines.at(-1) !== index) lines.push(index);
      }
    }
  }
  return found;
}
