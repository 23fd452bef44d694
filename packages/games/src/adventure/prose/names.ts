import { listed } from "@ludolog/core";
import { NUMBERS, pluralOf } from "../parser/words.ts";
import { type Id, isKind } from "../world/ids.ts";
import { fileUnder, type Thing, thingOf, type World } from "../world/world.ts";
import { Texts } from "./texts.ts";

export const capital = (text: string): string =>
  text.replace(/^./u, (first) => first.toUpperCase());

/** Scenery has no `plural` field, so its name must tell. */
const isPlural = ({ id, name, plural }: Thing): boolean =>
  plural === name || (isKind("scenery", id) && /[^suia']s$/.test(name.replace(/ of .*/, "")));
const SOUNDS_LIKE_A_VOWEL =
  /^(?!uni[^nm]|us[eu]|ukul|ewe|eu|one\b)([aeiou]|hour|hon[eo][su]|heir)/i;

function indefinite(thing: Thing): string {
  const { name, article } = thing;
  if (article !== undefined) return article === "none" ? name : `${article} ${name}`;
  if (isPlural(thing)) return `some ${name}`;
  return `${SOUNDS_LIKE_A_VOWEL.test(name) ? "an" : "a"} ${name}`;
}

const definite = ({ name, article }: Thing): string => (article === "none" ? name : `the ${name}`);

function several(thing: Thing, count: number): string {
  const plural = isPlural(thing) ? `sets of ${thing.name}` : (thing.plural ?? pluralOf(thing.name));
  return `${NUMBERS[count - 1] ?? count} ${plural}`;
}

/** Names things in English, with articles and with those that are alike counted together. */
export class Names {
  readonly world: World;
  readonly texts = new Texts();
  /** What the command in hand called each piece of scenery, which may stand for several things. */
  called: readonly { readonly thing: Id; readonly name: string }[] = [];

  constructor(world: World) {
    this.world = world;
  }

  a(id: Id): string {
    return indefinite(thingOf(this.world, id));
  }

  /** "a lamp and two coins", or with notes "a box (closed)". */
  some(ids: readonly Id[], notes?: ReadonlyMap<Id, string>): string {
    return listed(this.groups(ids, indefinite, notes));
  }

  /** "the lamp and two coins". A thing that is one of several is "a coin". */
  these(ids: readonly Id[], twins?: ReadonlySet<Id>): string {
    return listed(
      this.groups(ids, (thing) => (twins?.has(thing.id) ? indefinite : definite)(thing)),
    );
  }

  the(id: Id): string {
    return definite(this.asCalled(id));
  }

  /** Starts a sentence: "The lamp is", "The oars are". */
  subject(id: Id, singular: string, plural = singular.replace(/s$/, "")): string {
    return `${capital(this.the(id))} ${this.agree([id], singular, plural)}`;
  }

  is(id: Id): string {
    return this.subject(id, "is", "are");
  }

  agree(ids: readonly Id[], singular: string, plural: string): string {
    const isMany = ids.length > 1 || ids.some((id) => isPlural(this.asCalled(id)));
    return isMany ? plural : singular;
  }

  private asCalled(id: Id): Thing {
    const thing = thingOf(this.world, id);
    const name = this.called.find((called) => called.thing === id)?.name;
    return name === undefined ? thing : { ...thing, name };
  }

  private groups(
    ids: readonly Id[],
    one: (thing: Thing) => string,
    notes?: ReadonlyMap<Id, string>,
  ): string[] {
    const noteOn = ({ id }: Thing): string => (notes?.get(id) ? ` (${notes.get(id)})` : "");
    const groups = new Map<string, Thing[]>();
    for (const thing of ids.map((id) => thingOf(this.world, id))) {
      fileUnder(groups, thing.name + noteOn(thing), thing);
    }
    return [...groups.values()].flatMap(({ 0: thing, length: count }) =>
      thing ? (count === 1 ? one(thing) : several(thing, count)) + noteOn(thing) : [],
    );
  }
}
