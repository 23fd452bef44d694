import type { Id } from "../world/ids.ts";
import { isCertain, type Room, roomOf, type World } from "../world/world.ts";

/** Gives the zone of a place. Most searches never move a thing to another room, and so never ask. */
export function zonesIn(world: World): (place: Id) => Id {
  let zones: ReadonlyMap<Id, Id> | undefined;
  return (place) => {
    zones ??= zonesOf(world);
    return zones.get(place) ?? place;
  };
}

/**
 * Groups rooms between which the player can always walk both ways. It hardly matters in which
 * of them a thing is left. A zone is known by its first room.
 */
function zonesOf(world: World): ReadonlyMap<Id, Id> {
  const guarded = new Set([...world.monsters.values()].flatMap(({ guards }) => guards));
  const isPlain = ({ id, dark, onward, ends }: Room): boolean =>
    !dark && onward.length === 0 && ends === undefined && !world.goalsAt.has(id);
  const neighbours = ({ exits }: Room): Id[] =>
    exits.flatMap(({ way, choices: [first] }) =>
      first && isCertain(first) && !guarded.has(way) ? first.to : [],
    );

  const zones = new Map<Id, Id>();
  for (const first of world.rooms.values()) {
    if (zones.has(first.id) || !isPlain(first)) continue;
    const zone = new Set([first]);
    for (const room of zone) {
      zones.set(room.id, first.id);
      for (const next of neighbours(room).map((id) => roomOf(world, id))) {
        if (!zone.has(next) && isPlain(next) && neighbours(next).includes(room.id)) zone.add(next);
      }
    }
  }
  return zones;
}
