/** Numbers as players type them: "1917", "forty-two", "nineteen oh five" or "1 9 1 7". */

import { MOST } from "./values.ts";
import type { Words } from "./words.ts";
import { NUMBERS } from "./words.ts";

const TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const VALUES: ReadonlyMap<string, number> = new Map([
  ...["zero", "nought", "oh"].map((word) => [word, 0] as const),
  ...[...NUMBERS, ...TEENS].map((word, at) => [word, at + 1] as const),
  ...TENS.map((word, at) => [word, 10 * (at + 2)] as const),
]);

/** The largest first. */
const SCALES: ReadonlyMap<string, number> = new Map([
  ["billion", 1e9],
  ["million", 1e6],
  ["thousand", 1000],
  ["hundred", 100],
]);

export const isNumberWord = (word: string): boolean =>
  /^\d+$/.test(word) || VALUES.has(word) || SCALES.has(word);

/** Nothing, unless all the words make one number that a counter can hold. */
export function numberIn(words: Words): number | undefined {
  const value = amountIn(words);
  return value <= MOST ? value : undefined;
}

/** NaN if the words are no number. */
function amountIn(words: Words): number {
  for (const [word, scale] of SCALES) {
    const at = words.indexOf(word);
    if (at < 0) continue;
    const times = at === 0 ? 1 : amountIn(words.slice(0, at));
    const rest =
      at === words.length - 1 ? 0 : amountIn(words.slice(at + (words[at + 1] === "and" ? 2 : 1)));
    return rest < scale ? times * scale + rest : Number.NaN;
  }
  return digitsIn(words);
}

/** Small numbers in a row are read off one after another, as a year or a code is. */
function digitsIn(words: Words): number {
  const groups = words.map((word, at) => {
    const digits = /^\d+$/.test(word) ? word : String(VALUES.get(word));
    const next = words[at + 1] ?? "";
    const hasUnits = TENS.includes(word) && /^[1-9]$/.test(String(VALUES.get(next) ?? next));
    return hasUnits ? digits.slice(0, 1) : digits;
  });
  return groups.length > 0 ? Number(groups.join("")) : Number.NaN;
}
