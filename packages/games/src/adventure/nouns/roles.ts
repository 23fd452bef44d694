import { type Id, isA, PLAYER } from "../model/ids.ts";
import { isListed } from "../model/senses.ts";
import { isLit, isWorn, openingOf, placeOf, type Situation } from "../model/state.ts";
import { isCarried, isPortable, seatsOf } from "../model/whereabouts.ts";
import { thingOf } from "../model/world.ts";

/** What a noun is for in its sentence. It settles "take key" when one of two keys is already held. */
export type Role = (now: Situation, id: Id) => boolean;

const isOpening =
  (...openings: readonly string[]): Role =>
  (now, id) =>
    openings.includes(openingOf(now, id) ?? "");

/** Lying about, or in or on furniture: what `take all` takes. */
function isLoose(now: Situation, id: Id): boolean {
  const { world } = now;
  let place = placeOf(now, id);
  while (isA("object", place) && !isPortable(now, place)) place = placeOf(now, place);
  return (
    thingOf(world, id).portable &&
    isA("room", place) &&
    isListed(now, id) &&
    !seatsOf(now).includes(id)
  );
}

export const ROLES = {
  any: (_, id) => !isA("scenery", id),
  loose: isLoose,
  takeable: (now, id) => isPortable(now, id) && placeOf(now, id) !== PLAYER,
  inHand: (now, id) => placeOf(now, id) === PLAYER,
  unworn: (now, id) => placeOf(now, id) === PLAYER && isPortable(now, id) && !isWorn(now, id),
  worn: isWorn,
  wearable: (now, id) => thingOf(now.world, id).clothing !== undefined && !isWorn(now, id),
  edible: ({ world }, id) => thingOf(world, id).edible,
  drinkable: ({ world }, id) => thingOf(world, id).drinkable,
  carried: isCarried,
  holder: ({ world }, id) => thingOf(world, id).holds !== undefined,
  enterable: ({ world }, id) => thingOf(world, id).isEnterable,
  shut: isOpening("closed", "locked"),
  open: isOpening("open"),
  locked: isOpening("locked"),
  unlocked: isOpening("open", "closed"),
  unlit: (now, id) => thingOf(now.world, id).light !== undefined && !isLit(now, id),
  lit: isLit,
  monster: (_, id) => isA("monster", id),
  talker: ({ world }, id) => {
    const { greeting, reply, topics = [] } = world.monsters.get(id) ?? {};
    return (greeting ?? reply ?? topics[0]) !== undefined;
  },
} satisfies Record<string, Role>;
