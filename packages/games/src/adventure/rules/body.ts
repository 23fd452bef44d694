/** Wearing, eating and drinking. */
import { isWorn, placeOf } from "../state.ts";
import type { Id } from "../world/ids.ts";
import { isKind, PLAYER } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import type { Draft } from "./draft.ts";
import { holdersOf } from "./whereabouts.ts";

export function wear(draft: Draft, thing: Id): boolean {
  if (thingOf(draft.world, thing).clothing === undefined) return draft.refuse("notWearable", thing);
  if (isWorn(draft, thing)) return draft.refuse("alreadyWorn", thing);
  if (placeOf(draft, thing) !== PLAYER) return draft.refuse("notHeld", thing);
  return draft.tell({ type: "Dressed", thing, worn: true });
}

export function takeOff(draft: Draft, thing: Id): boolean {
  if (!isWorn(draft, thing)) return draft.refuse("notWorn", thing);
  return draft.tell({ type: "Dressed", thing, worn: false });
}

/** What is fixed, such as a spring, never runs out. */
export function consume(draft: Draft, thing: Id, how: "eat" | "drink"): boolean {
  const monster = holdersOf(draft, thing).find((holder) => isKind("monster", holder));
  if (monster !== undefined) return draft.refuse("heldByMonster", thing, monster);
  return draft.tell({ type: "Consumed", thing, how, usedUp: thingOf(draft.world, thing).portable });
}
