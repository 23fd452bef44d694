import type { Invariants } from "@ludolog/core";
import { type Id, PLAYER } from "./model/ids.ts";
import type { AdventureOptions } from "./model/options.ts";
import { type AdventureState, contentsOf, isWorn, placeOf, type Situation } from "./model/state.ts";
import { standsHere } from "./model/whereabouts.ts";
import type { World } from "./model/world.ts";

/** Each looks only at the player's surroundings, where change happens, so none grows with the world. */
export const invariants: Invariants<AdventureState, World, AdventureOptions> = {
  "the player is in a room": ({ room }, { content }) => content.rooms.has(room),
  "each thing at hand is in exactly one place": (state, { content: world }) =>
    thingsAtHand({ world, state }) !== undefined,
  "what the player is in or on stands in their room": (state, { content: world }) =>
    state.within === undefined || standsHere({ world, state }, state.within),
  "what is worn is on the player": (state, { content: world }) => {
    const now = { world, state };
    return (thingsAtHand(now) ?? []).every((id) => !isWorn(now, id) || placeOf(now, id) === PLAYER);
  },
  "health is in range, and the game is lost without it": ({ health, ending }, { content }) =>
    health <= content.health && (health > 0 || (health === 0 && ending === "lose")),
  "only an ending is recorded": ({ recorded, ending }) => !recorded || ending !== undefined,
};

/** Nothing if a thing is listed twice, or by a place that it doesn't take itself to be in. */
function thingsAtHand(now: Situation): Id[] | undefined {
  const places = new Set([PLAYER, now.state.room]);
  for (const place of places) {
    for (const thing of contentsOf(now, place)) {
      if (places.has(thing) || placeOf(now, thing) !== place) return undefined;
      places.add(thing);
    }
  }
  return [...places].slice(2);
}
