import type { Condition } from "../model/condition.ts";
import { factsIn, withoutKinds } from "../model/condition.ts";
import { idsIn } from "../model/effect.ts";
import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import { inScope } from "../model/senses.ts";
import type { Situation } from "../model/state.ts";
import { placeOf } from "../model/state.ts";
import type { Thing, World } from "../model/world.ts";
import { conditionsBesidesRules } from "../model/world-conditions.ts";

/**
 * Things of a kind that nothing tells apart but where they are. To swap two changes no verdict, so a
 * search handles only the first in each place, and counts them rather than naming them.
 */
export class Twins {
  /** For each twin, a number that it shares with those like it. */
  private readonly likenesses = new Map<Id, number>();

  /** `rules` are those to try. */
  constructor(world: World, rules: readonly Rule[]) {
    const candidates = [...world.things.values()].filter(isPlainOfKind);
    // A thief picks by id.
    if (candidates.length < 2 || [...world.monsters.values()].some(({ steals }) => steals > 0))
      return;
    const singledOut = new Set([...namedBesidesRules(world), ...rules.flatMap(singledOutBy)]);
    const numbers = new Map<string, number>();
    for (const { id, home, description, appearance, text, ...fields } of candidates) {
      if (singledOut.has(id) || world.owners.has(id)) continue;
      const likeness = JSON.stringify(fields);
      numbers.set(likeness, numbers.get(likeness) ?? numbers.size);
      this.likenesses.set(id, numbers.get(likeness) ?? 0);
    }
  }

  likenessOf(id: Id): number | undefined {
    return this.likenesses.get(id);
  }

  /** Tells the things that need handling here: all but twins, and of those the first in each place. */
  worthHandling(now: Situation): (thing: Id) => boolean {
    if (this.likenesses.size === 0) return () => true;
    const firsts = new Map<string, Id>();
    for (const id of inScope(now).reverse()) {
      if (this.likenesses.has(id)) firsts.set(`${this.likenesses.get(id)} ${placeOf(now, id)}`, id);
    }
    const leading = new Set(firsts.values());
    return (thing) => leading.has(thing) || !this.likenesses.has(thing);
  }
}

/** It has no state but its place. */
const isPlainOfKind = ({ id, kinds, holds, light, clothing, owner, points }: Thing): boolean =>
  kinds.length > 0 &&
  points === 0 &&
  isA("object", id) &&
  (holds ?? light ?? clothing ?? owner) === undefined;

const namedIn = (condition: Condition): Id[] => factsIn(withoutKinds(condition)).flatMap(idsIn);

function* namedBesidesRules(world: World): Iterable<Id> {
  for (const condition of conditionsBesidesRules(world)) yield* namedIn(condition);
  for (const { bring } of world.goals.values()) yield* bring;
  for (const { key } of world.things.values()) if (key) yield key;
  for (const { wants } of world.monsters.values()) if (wants) yield wants;
}

/** All that it names, but for the one thing in reach that it has caught and is done with at once. */
function singledOutBy({ caught, condition, effects, patterns, menu, trigger }: Rule): Id[] {
  const terms = patterns.flatMap((pattern) => pattern.terms);
  const named = [
    ...namedIn(condition),
    ...effects.flatMap(idsIn),
    ...terms.flatMap((term) => ("thing" in term ? term.thing : [])),
  ];
  const objects = caught.map(({ thing }) => thing).filter((id) => isA("object", id));
  const isAny =
    objects.length === 1 &&
    menu.length === 0 &&
    trigger !== "choice" &&
    !terms.some(({ type }) => type === "topic");
  return isAny ? named.filter((id) => id !== objects[0]) : named;
}
