import { isLit, isWorn, placeOf, type Situation } from "../state.ts";
import { type Id, isKind, PLAYER } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import { isDark } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { reachGoals } from "./effects.ts";
import { everythingIn, holdersOf, isCarried, isShut, visibleIn, weightOf } from "./whereabouts.ts";

export function take(draft: Draft, thing: Id): boolean {
  const { portable, points } = thingOf(draft.world, thing);
  const holders = holdersOf(draft, thing);
  const monster = holders.find((holder) => isKind("monster", holder));
  if (holders[0] === PLAYER) {
    return draft.refuse(hasUnseenTwin(draft, thing) ? "unseenTwin" : "held", thing);
  }
  if (!portable) return draft.refuse(isKind("monster", thing) ? "alive" : "fixed", thing);
  if (monster !== undefined) return draft.refuse("heldByMonster", thing, monster);

  const { carry } = draft.world;
  if (carry !== undefined && holders.at(-1) !== PLAYER) {
    const burden = [thing, ...everythingIn(draft, thing)];
    if (weightOf(draft, burden) > carry) return draft.refuse("tooHeavy", thing);
    const load = weightOf(draft, [...burden, ...everythingIn(draft, PLAYER)]);
    if (load > carry) return draft.refuse("overloaded", thing);
  }
  draft.tell({ type: "Taken", thing });
  return points === 0 || draft.knows(thing) || draft.tell({ type: "Scored", feat: thing, points });
}

/** The player who asks for a key in the dark means the one on the floor, not the one in hand. */
function hasUnseenTwin(now: Situation, thing: Id): boolean {
  const nameOf = (id: Id): string => thingOf(now.world, id).name;
  return isDark(now) && visibleIn(now, now.state.room).some((id) => nameOf(id) === nameOf(thing));
}

/** Refuses unless the thing is in the player's hands or can be lifted out of what is. */
export function mayPartWith(draft: Draft, thing: Id): boolean {
  if (!isCarried(draft, thing)) return draft.refuse("notHeld", thing);
  return thingOf(draft.world, thing).portable || draft.refuse("fixed", thing);
}

export function drop(draft: Draft, thing: Id): boolean {
  return mayPartWith(draft, thing) && place(draft, thing, draft.state.room);
}

/** Says whether the holder would take the thing, and why not. */
function accepts(draft: Draft, holder: Id, thing: Id): boolean {
  if (thingOf(draft.world, holder).holds === undefined) return draft.refuse("cannotHold", holder);
  const holders = holdersOf(draft, holder);
  const monster = holders.find((outer) => isKind("monster", outer));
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

/** Takes the thing off if it is worn, as a part of the same move. */
export function undress(draft: Draft, thing: Id): void {
  if (isWorn(draft, thing)) draft.tell({ type: "Dressed", thing, worn: false });
}

export function put(draft: Draft, thing: Id, holder: Id): boolean {
  return accepts(draft, holder, thing) && mayPartWith(draft, thing) && place(draft, thing, holder);
}

function place(draft: Draft, thing: Id, destination: Id): true {
  undress(draft, thing);
  draft.tell({ type: "Put", thing, place: destination });
  return reachGoals(draft, thing);
}

export function switchLight(draft: Draft, thing: Id, on: boolean): boolean {
  const { light } = thingOf(draft.world, thing);
  if (light === undefined) return draft.refuse("notLight", thing);
  if (isLit(draft, thing) === on) return draft.refuse(on ? "alreadyOn" : "alreadyOff", thing);
  if (light === "always") return draft.refuse("alwaysOn", thing);
  return draft.tell({ type: "Switched", thing, on });
}
