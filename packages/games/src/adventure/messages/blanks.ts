/**
 * Fills in a sentence. `{the thing}`, `{a thing}`, `{some things}` and `{thing}` stand for a value,
 * with a capital if they are written with one. `{thing: is|are}` agrees with it in number.
 */

import { capital } from "@ludolog/core";
import type { MessageKey } from "./catalogue.ts";
import { CATALOGUE } from "./catalogue.ts";

/** A thing or a list of things, in each form that a sentence may need. */
export interface Noun {
  readonly bare: string;
  readonly the: string;
  readonly a: string;
  readonly isPlural: boolean;
}

export type BlankValue = Noun | string | number;

type NameIn<Blank extends string> = Blank extends `${infer Name}: ${string}`
  ? Name
  : Blank extends `${string} ${infer Name}`
    ? Name
    : Lowercase<Blank>;

type BlanksIn<Template> = Template extends `${string}{${infer Blank}}${infer Rest}`
  ? NameIn<Blank> | BlanksIn<Rest>
  : never;

type Blanks<Key extends MessageKey> = BlanksIn<(typeof CATALOGUE)[Key]>;

/** To leave a blank unfilled is a compile error. */
export type BlankValues<Key extends MessageKey> = [Blanks<Key>] extends [never]
  ? [values?: { readonly thing: BlankValue }]
  : [values: Record<Blanks<Key>, BlankValue>];

export interface Blank {
  readonly article: "bare" | "the" | "a";
  readonly name: string;
  readonly agreeing: readonly [singular: string, plural: string] | undefined;
}

const BRACES = /\{([^{}\n]+)\}/g;

/** Reads what is between the braces. */
export function blankIn(text: string): Blank {
  const [, noun = text, singular, plural = ""] = /^([^:|]+): ?([^|]*)\|([^|]*)$/.exec(text) ?? [];
  const [, article, name = noun] = /^(the|an?|some) (.+)$/i.exec(noun) ?? [];
  return {
    article: article === undefined ? "bare" : /^the$/i.test(article) ? "the" : "a",
    name,
    agreeing: singular === undefined ? undefined : [singular, plural],
  };
}

/** Read once, since nearly every turn has some. */
const OUR_BLANKS: ReadonlyMap<string, Blank> = new Map(
  [...Object.values(CATALOGUE).join("\n").matchAll(BRACES)].map(([, inside = ""]) => [
    inside,
    blankIn(inside),
  ]),
);

/** `{Things}` is `things` with a capital. */
export const spellingsOfBlank = ({ name }: Blank): string[] => [name, name.toLowerCase()];

/** A blank that has no value is left as it is. */
export function filled(
  sentence: string,
  valueFor: (name: string) => BlankValue | undefined,
): string {
  return sentence.replace(BRACES, (whole, inside: string) => {
    const blank = OUR_BLANKS.get(inside) ?? blankIn(inside);
    const value = valueFor(blank.name) ?? valueFor(blank.name.toLowerCase());
    if (value === undefined) return whole;
    const noun = asNoun(value);
    if (blank.agreeing) return blank.agreeing[noun.isPlural ? 1 : 0];
    return /^\p{Lu}/u.test(inside) ? capital(noun[blank.article]) : noun[blank.article];
  });
}

/** Our own wording of these has no use for the thing, but an author's may. */
const WITH_UNUSED_THING: readonly MessageKey[] = [
  "touch",
  "listen",
  "smell",
  "search",
  "dig",
  "write",
];

/** A message that has only one of `thing` and `things` answers to both. */
export const OTHER_NUMBER: ReadonlyMap<string, string> = new Map([
  ["thing", "things"],
  ["things", "thing"],
]);

/** The blanks that an author's wording of the message may have. */
export function blanksOf(key: MessageKey): string[] {
  const own = [...CATALOGUE[key].matchAll(BRACES)]
    .map(([, inside = ""]) => blankIn(inside).name.toLowerCase())
    .concat(WITH_UNUSED_THING.includes(key) ? "thing" : []);
  return [...new Set([...own, ...own.flatMap((name) => OTHER_NUMBER.get(name) ?? [])])];
}

export const isMessageKey = (key: string): key is MessageKey => Object.hasOwn(CATALOGUE, key);

function asNoun(value: BlankValue): Noun {
  if (typeof value === "object") return value;
  const text = String(value);
  return { bare: text, the: text, a: text, isPlural: typeof value === "number" && value !== 1 };
}
