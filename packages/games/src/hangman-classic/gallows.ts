/** Each row of the picture, and a letter for each stroke that says when it is drawn. */
const PICTURE = [
  ["  +----+", "  mopqrs"],
  ["  |/   |", "  ln   t"],
  ["  |    O", "  k    u"],
  ["  |   /|\\", "  j   wvx"],
  ["  |   / \\", "  i   y z"],
  ["=========", "aabcdefgh"],
] as const;

/**
 * A gallows of N pieces has a piece end at each of the first N of these strokes. The first eight
 * make the ground, post, beam, rope, head, body, arms and legs; the rest divide those further.
 */
const LAST_STROKES = "ztvmxhsuwyndkqbfijloprgeca";

/** One for each letter of the alphabet: with so many, a word can't be lost. */
export const MOST_PIECES = LAST_STROKES.length;

/** The letter of the last stroke that so many pieces draw. */
export function lastStroke(pieces: number, losingPieces: number): string | undefined {
  return [...LAST_STROKES.slice(0, losingPieces)].sort()[pieces - 1];
}

/** Every piece adds to the drawing, and the last one completes it. Empty rows are left out. */
export function drawGallows(pieces: number, losingPieces: number): string[] {
  const last = lastStroke(pieces, losingPieces);
  if (last === undefined) return [];
  return PICTURE.map(([row, strokes]) =>
    row.replace(/\S/g, (mark, column) => (strokes.charAt(column) <= last ? mark : " ")),
  )
    .map((row) => row.trimEnd())
    .filter((row) => row !== "");
}
