/** Things in English, with articles and with those that are alike counted together. */

import { listed } from "@ludolog/core";
import { type Id, isA } from "../model/ids.ts";
import { NUMBERS, pluralOf } from "../model/words.ts";
import { fileUnder, type Thing } from "../model/world.ts";
import type { Noun } from "./blanks.ts";

export type Naming = Pick<Thing, "id" | "name" | "article" | "plural">;

/** Scenery has no `plural` field, so its name must tell. */
const isPlural = ({ id, name, plural }: Naming): boolean =>
  plural === name || (isA("scenery", id) && /[^suia']s$/.test(name.replace(/ of .*/, "")));

const SOUNDS_LIKE_A_VOWEL =
  /^(?!uni[^nm]|us[eu]|ukul|ewe|eu|one\b)([aeiou]|hour|hon[eo][su]|heir)/i;

function indefinite(thing: Naming): string {
  const { name, article } = thing;
  if (article !== undefined) return article === "none" ? name : `${article} ${name}`;
  if (isPlural(thing)) return `some ${name}`;
  return `${SOUNDS_LIKE_A_VOWEL.test(name) ? "an" : "a"} ${name}`;
}

const definite = ({ name, article }: Naming): string => (article === "none" ? name : `the ${name}`);

function several(thing: Naming, count: number): string {
  const plural = isPlural(thing) ? `sets of ${thing.name}` : (thing.plural ?? pluralOf(thing.name));
  return `${NUMBERS[count - 1] ?? count} ${plural}`;
}

export const nounFor = (thing: Naming): Noun => ({
  bare: thing.name,
  the: definite(thing),
  a: indefinite(thing),
  isPlural: isPlural(thing),
});

export interface ListDetails {
  /** As in "a box (closed)". */
  readonly notes?: ReadonlyMap<Id, string>;
  /** A thing that is one of several is "a coin", and never "the coin". */
  readonly twins?: ReadonlySet<Id>;
}

/** "A lamp and two coins". */
export function nounForAll(things: readonly Naming[], { notes, twins }: ListDetails = {}): Noun {
  const noteOn = ({ id }: Naming): string => (notes?.get(id) ? ` (${notes.get(id)})` : "");
  const groups = new Map<string, Naming[]>();
  for (const thing of things) fileUnder(groups, thing.name + noteOn(thing), thing);
  const listing = (one: (thing: Naming) => string): string =>
    listed(
      [...groups.values()].flatMap(({ 0: thing, length: count }) =>
        thing ? (count === 1 ? one(thing) : several(thing, count)) + noteOn(thing) : [],
      ),
    );
  return {
    bare: listing(({ name }) => name),
    the: listing((thing) => (twins?.has(thing.id) ? indefinite : definite)(thing)),
    a: listing(indefinite),
    isPlural: things.length > 1 || things.some(isPlural),
  };
}
