import { openingOf, type Situation } from "../state.ts";
import { type Id, PLAYER } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import type { Draft } from "./draft.ts";
import { sightsIn } from "./senses.ts";
import { isCarried, visibleIn } from "./whereabouts.ts";

export function open(draft: Draft, thing: Id): boolean {
  const opening = openingOf(draft, thing);
  if (opening === undefined) return draft.refuse("notOpenable", thing);
  if (opening !== "closed") {
    return draft.refuse(opening === "open" ? "alreadyOpen" : "locked", thing);
  }
  return draft.tell({ type: "Opened", thing, sights: sightsIn(draft, thing) });
}

export function close(draft: Draft, thing: Id): boolean {
  const opening = openingOf(draft, thing);
  if (opening === undefined) return draft.refuse("notOpenable", thing);
  if (opening !== "open") return draft.refuse("alreadyClosed", thing);
  return draft.tell({ type: "Closed", thing });
}

export function unlock(draft: Draft, thing: Id, named: Id | undefined): boolean {
  const opening = openingOf(draft, thing);
  if (opening === undefined) return draft.refuse("noLock", thing);
  if (opening !== "locked") return draft.refuse("notLocked", thing);
  const key = fittingKey(draft, thing, named);
  return key !== false && draft.tell({ type: "Unlocked", thing, key });
}

export function lock(draft: Draft, thing: Id, named: Id | undefined): boolean {
  const opening = openingOf(draft, thing);
  if (opening === "locked") return draft.refuse("alreadyLocked", thing);
  if (thingOf(draft.world, thing).key === undefined) return draft.refuse("noLock", thing);
  if (opening === "open") return draft.refuse("open", thing);
  const key = fittingKey(draft, thing, named);
  return key !== false && draft.tell({ type: "Locked", thing, key });
}

/** The key to a lock, if the player has it to hand. */
export function keyTo(now: Situation, thing: Id): Id | undefined {
  const { key } = thingOf(now.world, thing);
  return key !== undefined && visibleIn(now, PLAYER).includes(key) ? key : undefined;
}

function fittingKey(draft: Draft, thing: Id, named: Id | undefined): Id | false {
  const key = keyTo(draft, thing);
  if (named === undefined) return key ?? draft.refuse("noKey", thing);
  // Keys of the same name can't be told apart, so the player tries each.
  const nameOf = (id: Id): string => thingOf(draft.world, id).name;
  if (key !== undefined && nameOf(key) === nameOf(named)) return key;
  if (!isCarried(draft, named)) return draft.refuse("notHeld", named);
  return draft.refuse("wrongKey", named, thing);
}
