import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 64;

/** The known word that this one is most likely a slip for. The earliest wins a tie. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  if (word.length < 2 || word.length > LONGEST_COMPARED) return undefined;
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = word.length < 6 ? 2 : 3;
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) >= least || candidate.length < 3) continue;
    const slips = slipsBetween(typed, candidate.toLowerCase());
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

/** Two letters swapped are the commonest slip of all, though edit distance counts them as two. */
function slipsBetween(typed: string, word: string): number {
  const edits = distance(typed, word);
  const letters = (text: string): string => [...text].sort().join("");
  return edits === 2 && letters(typed) === letters(word) ? 0.9 : edits;
}
