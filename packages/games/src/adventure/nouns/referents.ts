import { exitsThrough } from "../model/exits.ts";
import { type Id, isA } from "../model/ids.ts";
import { inScope } from "../model/senses.ts";
import { isLit, openingOf, placeOf, type Situation } from "../model/state.ts";
import { isAttached } from "../model/whereabouts.ts";
import { isSameWord, pluralOf, type Words, wordsOf } from "../model/words.ts";
import { fileUnder, type Thing, thingOf } from "../model/world.ts";

/** A thing within reach, and the words that may refer to it. */
export interface Referent {
  readonly id: Id;
  /** Its name, as the parser spells it. */
  readonly name: string;
  /** The same for things that the player can't tell apart. */
  readonly likeness: string;
  readonly words: readonly string[];
  /** The words that say what it is: `oil` in "lamp oil". */
  readonly heads: readonly string[];
  readonly plurals: readonly string[];
  /** Those that say whose it is, and that name it only beside one of its own: `bobs` in "Bob's hat". */
  readonly owners?: readonly string[];
}

export function referentsOf(now: Situation, ids: readonly Id[] = inScope(now)): Referent[] {
  return ids.map((id) => {
    const plain = withOwner(now, plainReferent(thingOf(now.world, id)));
    const opening = openingOf(now, id);
    const isShining = isLit(now, id);
    if (opening === undefined && !isShining) return plain;
    const sides = isA("door", id) ? exitsThrough(now, id).flatMap(({ way }) => wordsOf(way)) : [];
    return {
      ...plain,
      likeness: [plain.likeness, ...sides].join(" "),
      words: plain.words.concat(sides, opening ?? [], isShining ? "lit" : []),
    };
  });
}

function withOwner(now: Situation, referent: Referent): Referent {
  const place = placeOf(now, referent.id);
  if (!isA("monster", place) && !(now.world.owners.has(place) && isAttached(now, referent.id)))
    return referent;
  const { name, words } = plainReferent(thingOf(now.world, place));
  const likeness = `${name} ${referent.likeness}`;
  return {
    ...referent,
    owners: words.flatMap((word) => [word, `${word}s`]),
    ...(isAttached(now, referent.id) && { likeness }),
  };
}

/** Every command needs these for all that is in reach, and a thing's names never change. */
const PLAIN_REFERENTS = new WeakMap<Thing, Referent>();

/** Without the words for its state, or for a door's side of the room. */
function plainReferent(thing: Thing): Referent {
  const known = PLAIN_REFERENTS.get(thing);
  if (known !== undefined) return known;
  const { id, name, aliases, plural } = thing;
  const names = [name, ...aliases].map(wordsOf);
  const heads = [...names.flatMap(headOf), ...(isA("door", id) ? ["door"] : [])];
  const irregular = plural === undefined || plural === name ? [] : headOf(wordsOf(plural));
  const spelt = wordsOf(name).join(" ");
  const words = [...names.flat(), ...heads];
  const plurals = [...heads.map(pluralOf), ...irregular];
  const referent = { id, name: spelt, likeness: spelt, words, heads, plurals };
  PLAIN_REFERENTS.set(thing, referent);
  return referent;
}

/** A lock or a lid stands for the thing that has it, unless something here has that name. */
export function withParts(now: Situation, scope: readonly Referent[], parts: Words): Referent[] {
  const free = parts.filter((part) => !scope.some((thing) => answersTo(thing, part)));
  return scope.map((referent) => {
    const { key, holds, opening } = thingOf(now.world, referent.id);
    const own = free.filter((part) => (part === "lid" ? holds === "in" && opening : key));
    return own.length === 0 ? referent : { ...referent, words: [...referent.words, ...own] };
  });
}

function headOf(words: readonly string[]): string[] {
  const last = words.slice(-1);
  const link = words.findIndex((word) => word === "of" || word === "in");
  return link > 0 ? [...words.slice(link - 1, link), ...last] : last;
}

export const matching = (referents: readonly Referent[], words: readonly string[]): Referent[] =>
  referents.filter(({ words: own, owners }) => {
    const isOwn = (word: string): boolean => own.includes(word);
    return (
      words.every(isOwn) ||
      (owners && words.some(isOwn) && words.every((word) => isOwn(word) || owners.includes(word)))
    );
  });

/** In either number, so that "coins" is each coin and "nettle" is the nettles. */
export const answersTo = ({ words, plurals, heads }: Referent, word: string): boolean =>
  words.includes(word) || plurals.includes(word) || heads.includes(pluralOf(word));

export const areAlike = (referents: readonly Referent[]): boolean =>
  referents.every(({ likeness }) => likeness === referents[0]?.likeness);

/** Those of the things that share their name with another in scope. */
export function twinsAmong(scope: readonly Referent[], things: readonly Id[]): Id[] {
  const byName = new Map<string, Id[]>();
  for (const { name, id } of scope) fileUnder(byName, name, id);
  const twins = new Set([...byName.values()].filter((ids) => ids.length > 1).flat());
  return things.filter((id) => twins.has(id));
}

/** Those of the things that are scenery and that the words call by a name other than the first. */
export function sceneryCalled(
  { world }: Situation,
  things: readonly Id[],
  typed: readonly string[],
): { thing: Id; name: string }[] {
  const isTyped = (word: string): boolean => typed.some((each) => isSameWord(each, word));
  return things
    .filter((id) => isA("scenery", id))
    .flatMap((thing) => {
      const { name: first, aliases } = thingOf(world, thing);
      const names = [first, ...aliases];
      const name =
        names.find((each) => wordsOf(each).every(isTyped)) ??
        names.find((each) => wordsOf(each).some(isTyped)) ??
        first;
      return name === first ? [] : { thing, name: name.replace(/^(an?|the|some) /i, "") };
    });
}

/** The items that pass the test, or all of them if none does. */
export function preferring<Item>(
  items: readonly Item[],
  test: (item: Item) => boolean,
): readonly Item[] {
  const preferred = items.filter(test);
  return preferred.length > 0 ? preferred : items;
}
