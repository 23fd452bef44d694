/** What taking, dropping, putting and giving have in common. */

import type { Draft } from "../model/draft.ts";
import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import { isWorn, placeOf, type Situation } from "../model/state.ts";
import {
  everythingIn,
  holdersOf,
  isAttached,
  isCarried,
  isShut,
  keeperOf,
  seatsOf,
  weightOf,
} from "../model/whereabouts.ts";
import { thingOf } from "../model/world.ts";
import { reachGoals } from "../rules/effects.ts";
import type { Action, Phrasing } from "./verb.ts";

/** Refuses unless the thing is in the player's hands or can be lifted out of what is. */
export function mayPartWith(draft: Draft, thing: Id): boolean {
  if (!isCarried(draft, thing)) return draft.refuse("notHeld", thing);
  return mayLift(draft, thing);
}

/** Refuses unless the thing is loose. */
export function mayLift(draft: Draft, thing: Id): boolean {
  if (isAttached(draft, thing)) return draft.refuse("partOf", thing, placeOf(draft, thing));
  if (!thingOf(draft.world, thing).portable) {
    return draft.refuse(isA("monster", thing) ? "alive" : "fixed", thing);
  }
  const keeper = keeperOf(draft, thing);
  if (keeper !== undefined) return draft.refuse("heldByMonster", thing, keeper);
  return !seatsOf(draft).includes(thing) || draft.refuse("occupied", thing);
}

/** Takes the thing off if it is worn, as a part of the same move. */
export function undress(draft: Draft, thing: Id): void {
  if (isWorn(draft, thing)) draft.tell({ type: "Dressed", thing, worn: false });
}

/** So a rule against taking it off can't be got round. */
export const undressingNames = (now: Situation, { thing }: Action): Phrasing[] =>
  isWorn(now, thing) ? [["remove", { thing }]] : [];

export function setDown(draft: Draft, thing: Id, place: Id): true {
  undress(draft, thing);
  draft.tell({ type: "Put", thing, place });
  return reachGoals(draft, thing);
}

/** Says whether the holder would take the thing, and why not. */
export function accepts(draft: Draft, holder: Id, thing: Id): boolean {
  if (thingOf(draft.world, holder).holds === undefined) return draft.refuse("cannotHold", holder);
  const holders = holdersOf(draft, holder);
  const monster = keeperOf(draft, holder);
  if (monster !== undefined) return draft.refuse("heldByMonster", holder, monster);
  if (holder === thing || holders.includes(thing)) return draft.refuse("insideItself", thing);
  if (placeOf(draft, thing) === holder) return draft.refuse("alreadyThere", thing);
  if (isShut(draft, holder)) return draft.refuse("closed", holder);
  const full = [holder, ...holders].find((outer) => wouldOverfill(draft, outer, thing));
  return full === undefined || draft.refuse("full", thing, full);
}

function wouldOverfill(now: Situation, holder: Id, thing: Id): boolean {
  const capacity = now.world.things.get(holder)?.capacity;
  if (capacity === undefined || holdersOf(now, thing).includes(holder)) return false;
  return (
    weightOf(now, [thing, ...everythingIn(now, thing), ...everythingIn(now, holder)]) > capacity
  );
}
