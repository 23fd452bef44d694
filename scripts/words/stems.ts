const INFLECTIONS = ["s", "es", "ed", "ing", "ings", "er", "ers", "est", "y", "ies", "ier", "iest"];
const DERIVATIONS = ["ly", "ily", "ness", "iness", "ish"];

/**
 * Every string that `word` could be with one ending taken off. Spelling alone decides, so it
 * over-generates: "spiced" gives "spic" as well as "spice".
 */
export function possibleStems(word: string): string[] {
  return [...INFLECTIONS, ...DERIVATIONS]
    .filter((ending) => word.endsWith(ending))
    .flatMap((ending) => spellingsBefore(ending, word.slice(0, -ending.length)));
}

/** Undoes what adding an ending does to a stem: y to i, a dropped e, a doubled consonant. */
function spellingsBefore(ending: string, rest: string): string[] {
  if (ending === "s") return rest.endsWith("s") ? [] : [rest];
  const spellings = [rest];
  if (rest.endsWith("i")) spellings.push(`${rest.slice(0, -1)}y`);
  if (/^[eiy]/.test(ending)) {
    spellings.push(`${rest}e`);
    if (/(.)\1$/.test(rest)) spellings.push(rest.slice(0, -1));
  }
  return spellings;
}
