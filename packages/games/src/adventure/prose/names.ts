import { listed } from "@ludolog/core";
import { NUMBERS, pluralOf } from "../parser/words.ts";
import { fileUnder, type Id, type Thing, thingOf, type World } from "../world/world.ts";

export const capital = (text: string): string =>
  text.replace(/^./u, (first) => first.toUpperCase());

const isPlural = ({ name, plural }: Thing): boolean => plural === name;
const SOUNDS_LIKE_A_VOWEL =
  /^(?!uni[^nm]|us[eu]|ukul|ewe|eu|one\b)([aeiou]|hour|hon[eo][su]|heir)/i;

function indefinite(thing: Thing): string {
  const { name, article } = thing;
  if (article !== undefined) return article === "none" ? name : `${article} ${name}`;
  if (isPlural(thing)) return `some ${name}`;
  return `${SOUNDS_LIKE_A_VOWEL.test(name) ? "an" : "a"} ${name}`;
}

const definite = ({ name, article }: Thing): string => (article === "none" ? name : `the ${name}`);

/** Names things in English, with articles and with those that are alike counted together. */
export class Names {
  readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  a(id: Id): string {
    return indefinite(thingOf(this.world, id));
  }

  /** "a lamp and two coins". */
  some(ids: readonly Id[]): string {
    return listed(this.groups(ids, indefinite));
  }

  /** "the lamp and two coins". */
  these(ids: readonly Id[]): string {
    return listed(this.groups(ids, definite));
  }

  the(id: Id): string {
    return definite(thingOf(this.world, id));
  }

  /** Starts a sentence: "The lamp is", "The oars are". */
  subject(id: Id, singular: string, plural = singular.replace(/s$/, "")): string {
    return `${capital(this.the(id))} ${this.agree([id], singular, plural)}`;
  }

  is(id: Id): string {
    return this.subject(id, "is", "are");
  }

  agree(ids: readonly Id[], singular: string, plural: string): string {
    const isMany = ids.length > 1 || ids.some((id) => isPlural(thingOf(this.world, id)));
    return isMany ? plural : singular;
  }

  private groups(ids: readonly Id[], one: (thing: Thing) => string): string[] {
    const groups = new Map<string, Thing[]>();
    for (const thing of ids.map((id) => thingOf(this.world, id))) {
      fileUnder(groups, thing.name, thing);
    }
    return [...groups.values()].flatMap(({ 0: thing, length: count }) => {
      if (thing === undefined || count === 1) return thing ? one(thing) : [];
      const plural = isPlural(thing)
        ? `sets of ${thing.name}`
        : (thing.plural ?? pluralOf(thing.name));
      return `${NUMBERS[count - 1] ?? count} ${plural}`;
    });
  }
}
