export type Words = readonly string[];

export const LONGEST_LINE = 1000;

const SPLIT_COMPASS_POINT = /\b(north|south)[^\p{L}\p{N},.;]+(east|west)\b/gu;

/** The stop in "Dr. Finch" ends no command. */
const TITLE = /\b(mr|mrs|ms|dr|prof|rev|capt|lt|sgt)\./g;

/** Lower-case words without accents or apostrophes, and the marks that separate commands. */
export function tokensOf(text: string): string[] {
  const lower = text.toLowerCase();
  const plain = /[^ a-z0-9]/.test(lower)
    ? lower.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "")
    : lower;
  const joined = plain
    .replace(SPLIT_COMPASS_POINT, "$1$2")
    .replace(TITLE, "$1 ")
    .replace(/\bthru\b/g, "through");
  return (
    (/\d/.test(joined) ? withSignsSpelt(joined) : joined).match(/[\p{L}\p{M}\p{N}]+|[,.;]/gu) ?? []
  );
}

/** So that neither -5 nor 5.5 passes for 5. */
const withSignsSpelt = (text: string): string =>
  text.replace(/(?<=^| )[-−](?=\d)/g, "minus ").replace(/(?<=\d)\.(?=\d)/g, " point ");

export const isMark = (token: string): boolean => token === "," || token === "." || token === ";";

export const wordsOf = (text: string): string[] => tokensOf(text).filter((token) => !isMark(token));

export const ARTICLES: readonly string[] = ["the", "a", "an", "my", "some", "this", "that", "any"];

const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  north: ["n", "northward", "northwards"],
  south: ["s", "southward", "southwards"],
  east: ["e", "eastward", "eastwards"],
  west: ["w", "westward", "westwards"],
  northeast: ["ne"],
  northwest: ["nw"],
  southeast: ["se"],
  southwest: ["sw"],
  up: ["u", "upward", "upwards", "upstairs"],
  down: ["d", "downward", "downwards", "downstairs"],
  in: ["inside"],
  out: ["outside"],
};

/** Each spelling of a direction, and the direction that it means. */
export const DIRECTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries(SPELLINGS).flatMap(([way, others]) => [way, ...others].map((word) => [word, way])),
);

export const isCompassPoint = (way: string): boolean =>
  /^(north|south|east|west)(east|west)?$/.test(way);

/** An exit's one spelling, whether it comes from the file or from the player. */
export function wayOf(text: string): string {
  const direction = DIRECTIONS.get(text);
  if (direction !== undefined) return direction;
  const words = wordsOf(text);
  const phrase = (words.length > 1 ? words.filter((word) => word !== "the") : words).join(" ");
  return DIRECTIONS.get(phrase) ?? phrase;
}

export const NUMBERS: readonly string[] =
  "one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS: readonly string[] =
  "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** 2 for "two" or "2". */
export function countIn(word: string): number | undefined {
  return NUMBERS.indexOf(word) + 1 || Number(/^\d{1,9}$/.exec(word)?.[0]) || undefined;
}

/** 2 for "second" or "2nd". */
export function rankIn(word: string): number | undefined {
  const digits = /^(\d{1,9})(st|nd|rd|th)$/.exec(word)?.[1];
  return ORDINALS.indexOf(word) + 1 || Number(digits) || undefined;
}

export function ordinal(rank: number): string {
  const isTeen = Math.floor(rank / 10) % 10 === 1;
  const ending = (isTeen ? undefined : ["th", "st", "nd", "rd"][rank % 10]) ?? "th";
  return ORDINALS[rank - 1] ?? `${rank}${ending}`;
}

/** The regular English plural of a name: "torches", "pieces of eight". */
export function pluralOf(name: string): string {
  const end = name.includes(" of ") ? name.indexOf(" of ") : name.length;
  const head = name.slice(0, end);
  const tail = name.slice(end);
  if (/(s|x|z|ch|sh)$/.test(head)) return `${head}es${tail}`;
  if (/(kni|li|wi)fe$|(l|ea|oa)f$/.test(head)) return `${head.replace(/fe?$/, "ves")}${tail}`;
  return `${head.replace(/(?<=[^aeiou])y$/, "ie")}s${tail}`;
}

/** In either number. */
export const isSameWord = (typed: string | undefined, word: string): boolean =>
  typed !== undefined && (typed === word || typed === pluralOf(word) || pluralOf(typed) === word);

export const EVERYTHING: readonly string[] = ["all", "everything", "both", "every", "each"];
export const EXCEPT: readonly string[] = ["except", "but", "excluding"];
export const PRONOUNS: readonly string[] = ["it", "him", "her", "them", "these", "those"];

export const wordSet = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

export const PREPOSITIONS: ReadonlySet<string> = wordSet(`
  with using to towards toward at on onto upon in into inside from for about by against under beneath
  underneath behind beside near over across through along around between before off out`);

/** Words that say which way a thing is moved, as in "pull the chain down". */
export const PARTICLES: ReadonlySet<string> = wordSet(`
  up upward upwards down downward downwards in out off over through across along away back aside apart round around
  about open shut left right forward forwards backward backwards clockwise anticlockwise
  counterclockwise sideways upside loose free clean dry awake overboard`);

/** Whether the word can start a phrase about how, where or with what. */
export const isLink = (word: string): boolean =>
  PREPOSITIONS.has(word) || PARTICLES.has(word) || DIRECTIONS.has(word);
