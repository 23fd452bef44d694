/** Between them, these are all that any line could do, and perhaps more. */
import * as HashSet from "effect/HashSet";
import type { Deed } from "../../rules/deeds.ts";
import type { Draft } from "../../rules/draft.ts";
import { isDue } from "../../rules/firing.ts";
import { inScope } from "../../rules/senses.ts";
import type { Pattern, Rule } from "../../script/rule.ts";
import type { Entry } from "../../script/rule-index.ts";
import { isWorn, openingOf, type Situation } from "../../state.ts";
import { thingOf } from "../../world/world.ts";
import { eachDeed } from "../candidates.ts";
import { isInReach, type Try } from "../tries.ts";
import type { Influence } from "./influence.ts";
import { catchersOf, mayProvoke, mayShareLine } from "./patterns.ts";

/** Whether the command rule is due, and has a command that no earlier rule is sure to catch. */
export function canBeCalledOn(draft: Draft, rule: Rule): boolean {
  const isFree = (pattern: Pattern): boolean =>
    !catchersOf(draft.world, pattern, rule, draft.state.room).some((each) => isDue(draft, each));
  return (
    isDue(draft, rule) &&
    rule.patterns.some((pattern) => isInReach(draft, pattern) && isFree(pattern))
  );
}

/** The built-in deeds that could change something that matters. */
export function* deedsAt(now: Situation, { inert, watchedRooms }: Influence): Iterable<Deed> {
  const { world, state } = now;
  for (const deed of eachDeed(now)) {
    if (!("thing" in deed && inert.has(deed.thing ?? ""))) yield deed;
  }
  for (const thing of inScope(now).filter((id) => !inert.has(id))) {
    const { clothing, edible, drinkable, key } = thingOf(world, thing);
    if (clothing !== undefined) yield { verb: isWorn(now, thing) ? "remove" : "wear", thing };
    if (edible) yield { verb: "eat", thing };
    if (drinkable) yield { verb: "drink", thing };
    if (key !== undefined && openingOf(now, thing) === "closed") yield { verb: "lock", thing };
  }
  // A room that a monster has brought a light into isn't seen until the player looks.
  if (watchedRooms.includes(state.room) && !HashSet.has(state.known, state.room)) {
    yield { verb: "look" };
  }
}

/** An idle move, and each deed with each set of the `after` rules that its wording might add. */
export function* provocations(
  now: Situation,
  deeds: readonly Deed[],
  afterRules: readonly Rule[],
): Iterable<Try> {
  const entries = afterRules
    .filter(({ id }) => !HashSet.has(now.state.spent, id))
    .flatMap((rule) => rule.patterns.map((pattern) => ({ rule, pattern })))
    .filter(({ pattern }) => isInReach(now, pattern));
  for (const deed of [undefined, ...deeds]) {
    const possible = entries.filter(({ pattern }) => mayProvoke(now, deed, pattern));
    for (const chosen of setsOf(possible, [])) {
      const rules = chosen.map(({ rule }) => rule);
      if (deed === undefined || rules.length > 0) yield { verb: "provoke", deed, rules };
    }
  }
}

function* setsOf(entries: readonly Entry[], chosen: readonly Entry[]): Iterable<readonly Entry[]> {
  yield chosen;
  for (const [index, entry] of entries.entries()) {
    const fitsIn = ({ rule, pattern }: Entry): boolean =>
      rule !== entry.rule && mayShareLine(pattern, entry.pattern);
    yield* setsOf(entries.slice(index + 1).filter(fitsIn), [...chosen, entry]);
  }
}
