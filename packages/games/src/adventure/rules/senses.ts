import type { Scene, Sight } from "../events.ts";
import { contentsOf, isLit, openingOf, placeOf, type Situation, woundsOf } from "../state.ts";
import { type Id, isKind, PLAYER, type Room, roomOf, thingOf } from "../world/world.ts";

export const roomHere = ({ world, state }: Situation): Room => roomOf(world, state.room);

/** What a place holds, to any depth, with each holder before its contents. */
function within(now: Situation, place: Id, entering: (holder: Id) => boolean): Id[] {
  const found = [...contentsOf(now, place)];
  for (const id of found) {
    const mayHold = thingOf(now.world, id).holds !== undefined || isKind("monster", id);
    if (mayHold && entering(id)) for (const inner of contentsOf(now, id)) found.push(inner);
  }
  return found;
}

export const isShut = (now: Situation, id: Id): boolean =>
  (openingOf(now, id) ?? "open") !== "open";

export const everythingIn = (now: Situation, place: Id): Id[] => within(now, place, () => true);

export const visibleIn = (now: Situation, place: Id): Id[] =>
  within(now, place, (holder) => !isShut(now, holder));

/** The holders of a thing from the nearest outwards, ending with a room, the player or nowhere. */
export function holdersOf(now: Situation, id: Id): Id[] {
  const holders = [placeOf(now, id)];
  for (const holder of holders) {
    if (now.world.things.has(holder)) holders.push(placeOf(now, holder));
  }
  return holders;
}

/** In the hands, or inside something that is. */
export const isCarried = (now: Situation, id: Id): boolean => holdersOf(now, id).at(-1) === PLAYER;

/** Rounded, so that weights of 0.1 and 0.2 fit a limit of 0.3. */
export function weightOf({ world }: Situation, things: readonly Id[]): number {
  const total = things.reduce((sum, id) => sum + thingOf(world, id).weight, 0);
  return Math.round(total * 1e6) / 1e6;
}

export const loadOf = (now: Situation): number => weightOf(now, everythingIn(now, PLAYER));

export function isDark(now: Situation, room = now.state.room): boolean {
  const { dark, ends } = roomOf(now.world, room);
  if (!dark || ends !== undefined) return false;
  const shines = (place: Id): boolean => visibleIn(now, place).some((id) => isLit(now, id));
  return !shines(room) && !(room === now.state.room && shines(PLAYER));
}

export function doorsOf({ exits }: Room): Id[] {
  const doors = new Set<Id>();
  for (const { choices } of exits) for (const { door } of choices) if (door) doors.add(door);
  return [...doors];
}

/** What the player can name. In the dark that is what is carried, and doors, found by touch. */
export function inScope(now: Situation): Id[] {
  const around = isDark(now) ? [] : visibleIn(now, now.state.room);
  return [...around, ...visibleIn(now, PLAYER), ...doorsOf(roomHere(now))];
}

/** The same question for one thing, without looking at all the others. */
function isInScope(now: Situation, id: Id): boolean {
  if (isKind("door", id)) return doorsOf(roomHere(now)).includes(id);
  const holders = holdersOf(now, id);
  const outermost = holders.pop();
  if (holders.some((holder) => isShut(now, holder))) return false;
  return outermost === PLAYER || (outermost === now.state.room && !isDark(now));
}

/** The rules take this for granted, so whoever holds a deed back for later must ask it. */
export function isWithinReach(
  now: Situation,
  deed: { readonly verb: string; readonly thing?: Id | undefined; readonly other?: Id | undefined },
): boolean {
  return [deed.thing, deed.other].every((id) => id === undefined || isInScope(now, id));
}

export function sightOf(now: Situation, id: Id): Sight {
  const opening = openingOf(now, id);
  return {
    id,
    at: placeOf(now, id),
    ...(opening && { opening }),
    ...(isLit(now, id) && { lit: true }),
    ...(isKind("monster", id) && woundsOf(now, id) > 0 && { hurt: true }),
  };
}

export const sightsIn = (now: Situation, place: Id): Sight[] =>
  visibleIn(now, place)
    .filter((id) => !isKind("scenery", id))
    .map((id) => sightOf(now, id));

export function sceneOf(now: Situation, room = now.state.room): Scene {
  const dark = isDark(now, room);
  const doors = doorsOf(roomOf(now.world, room)).map((door) => sightOf(now, door));
  return { room, dark, sights: dark ? doors : [...sightsIn(now, room), ...doors] };
}
