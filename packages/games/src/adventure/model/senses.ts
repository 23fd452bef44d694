import * as HashSet from "effect/HashSet";
import type { Scene, Sight } from "./events.ts";
import { exitExists } from "./exits.ts";
import { isDark, seesRoom } from "./holds.ts";
import { type Id, isA, PLAYER } from "./ids.ts";
import { isLit, isWorn, openingOf, placeOf, type Situation, woundsOf } from "./state.ts";
import { hasChoice } from "./text-choices.ts";
import { doorsOf, enclosureOf, isAttached, roomHere, seatsOf, visibleIn } from "./whereabouts.ts";
import { roomOf, thingOf } from "./world.ts";

/**
 * What the player can name. In the dark that is what can be found by touch: what is carried, what
 * they are in or on, and doors.
 */
export function inScope(now: Situation): Id[] {
  const carried = visibleIn(now, PLAYER);
  const enclosure = enclosureOf(now);
  if (enclosure !== undefined) return [enclosure, ...visibleIn(now, enclosure), ...carried];
  const around = isDark(now) ? seatsOf(now) : visibleIn(now, now.state.room);
  const doors = doorsOf(roomHere(now));
  const parts = doors.flatMap((door) => (now.world.owners.has(door) ? visibleIn(now, door) : []));
  return [...around, ...carried, ...doors, ...parts];
}

/** What can be carried is listed once it has been moved, so that it can't be lost. */
export function isListed(now: Situation, id: Id): boolean {
  const { listed, portable } = thingOf(now.world, id);
  return !isAttached(now, id) && (listed || (portable && HashSet.has(now.state.disturbed, id)));
}

export function sightOf(now: Situation, id: Id): Sight {
  const opening = openingOf(now, id);
  return {
    id,
    at: placeOf(now, id),
    ...(opening && { opening }),
    ...(isLit(now, id) && { lit: true }),
    ...(isA("monster", id) && woundsOf(now, id) > 0 && { hurt: true }),
    ...(isWorn(now, id) && { worn: true }),
    ...(isFresh(now, id) && { fresh: true }),
    ...(now.state.within === id && { occupied: true }),
    ...(!isListed(now, id) && { unlisted: true }),
  };
}

function isFresh(now: Situation, id: Id): boolean {
  if (!hasChoice(now, thingOf(now.world, id).appearance)) return false;
  return isA("room", placeOf(now, id)) && !HashSet.has(now.state.disturbed, id);
}

export const sightsIn = (now: Situation, place: Id): Sight[] =>
  visibleIn(now, place)
    .filter((id) => !isA("scenery", id))
    .map((id) => sightOf(now, id));

export function sceneOf(now: Situation, room = now.state.room): Scene {
  const isHere = room === now.state.room;
  const dark = isHere ? !seesRoom(now) : isDark(now, room);
  const place = roomOf(now.world, room);
  const doors = doorsOf(place).map((door) => sightOf(now, door));
  const sights = dark ? doors : [...sightsIn(now, room), ...doors];
  const missing = place.exits.filter((exit) => !exitExists(now, exit)).map(({ way }) => way);
  const enclosure = isHere && enclosureOf(now);
  const within = isHere && (enclosure || now.state.within);
  return {
    room,
    dark,
    sights,
    ...(missing.length > 0 && { missing }),
    ...(within && { within }),
    ...(enclosure && { shutIn: true }),
  };
}
