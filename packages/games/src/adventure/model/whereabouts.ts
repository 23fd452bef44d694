/** What is where, whether or not the player can see it. */
import { type Id, isA, PLAYER } from "./ids.ts";
import { contentsOf, openingOf, placeOf, type Situation } from "./state.ts";
import { type Room, roomOf, thingOf } from "./world.ts";

export const roomHere = ({ world, state }: Situation): Room => roomOf(world, state.room);

/** What a place holds, to any depth, with each holder before its contents. */
function within(now: Situation, place: Id, hides: (holder: Id) => boolean): Id[] {
  const { world } = now;
  const found = [...contentsOf(now, place)];
  for (const id of found) {
    const mayHold = thingOf(world, id).holds !== undefined || isA("monster", id);
    if (!mayHold && !world.owners.has(id)) continue;
    const showsAll = !hides(id);
    for (const inner of showsAll || world.owners.has(id) ? contentsOf(now, id) : []) {
      if (showsAll || isAttached(now, inner)) found.push(inner);
    }
  }
  return found;
}

/** Whether it is a part of something, and on it still. */
export function isAttached(now: Situation, id: Id): boolean {
  const { owner } = thingOf(now.world, id);
  return owner !== undefined && placeOf(now, id) === owner;
}

export const isPortable = (now: Situation, id: Id): boolean =>
  thingOf(now.world, id).portable && !isAttached(now, id);

/** What is directly in it, on it or in its hands, and no part of it. */
export const heldBy = (now: Situation, id: Id): Id[] =>
  contentsOf(now, id).filter((inner) => !isAttached(now, inner));

/** The monster that won't let go of the thing. It doesn't mind what is done with its parts. */
export function keeperOf(now: Situation, id: Id): Id | undefined {
  const chain = [id, ...holdersOf(now, id)];
  return chain.find(
    (holder, at) => at > 0 && isA("monster", holder) && !isAttached(now, chain[at - 1] ?? id),
  );
}

/** In the player's room, and not on anybody, who might walk off with it. */
export function standsHere(now: Situation, id: Id): boolean {
  const holders = holdersOf(now, id);
  return holders.at(-1) === now.state.room && !holders.some((holder) => isA("monster", holder));
}

const NO_SEATS: readonly Id[] = [];

/** What the player is in or on, and then what holds that, up to the room. */
export function seatsOf(now: Situation): readonly Id[] {
  const { within: seat } = now.state;
  return seat === undefined ? NO_SEATS : [seat, ...holdersOf(now, seat).slice(0, -1)];
}

/** The nearest thing that the player is shut in. To sit on a part of a box is not to be in it. */
export const enclosureOf = (now: Situation): Id | undefined =>
  seatsOf(now).find((id, at, seats) => {
    const inner = seats[at - 1];
    const isInside = inner === undefined || !isAttached(now, inner);
    return isInside && isShut(now, id);
  });

export const vehicleOf = (now: Situation): Id | undefined =>
  seatsOf(now).find((id) => thingOf(now.world, id).isVehicle);

export const isShut = (now: Situation, id: Id): boolean =>
  (openingOf(now, id) ?? "open") !== "open";

export const everythingIn = (now: Situation, place: Id): Id[] => within(now, place, () => false);

export const visibleIn = (now: Situation, place: Id): Id[] =>
  within(now, place, (holder) => isShut(now, holder));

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

export function doorsOf({ exits }: Room): Id[] {
  const doors = new Set<Id>();
  for (const { choices } of exits) for (const { door } of choices) if (door) doors.add(door);
  return [...doors];
}
