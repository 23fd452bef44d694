import type { AdventureEvent } from "../events.ts";
import { type Situation, woundsOf } from "../state.ts";
import type { Id } from "../world/ids.ts";
import { choiceOf } from "../world/world.ts";
import { needsOf } from "./demands.ts";
import type { Relevance } from "./relevance.ts";

export const used = (thing: Id): string => `used ${thing}`;

/** What an event achieves, if it is the first of its kind. Achievements only steer the search. */
export function achievementsIn(
  now: Situation,
  { wanted, destinations }: Relevance,
  event: AdventureEvent,
): readonly string[] {
  switch (event.type) {
    case "Taken":
    case "Opened":
    case "Switched":
      return wanted.has(event.thing) ? [`${event.type} ${event.thing}`] : [];
    case "Unlocked":
      return [used(event.key), `Unlocked ${event.thing}`];
    case "Went": {
      const choice = choiceOf(now.world, event);
      return choice ? needsOf(choice).map(used) : [];
    }
    case "Put":
      return destinations.get(event.thing)?.includes(event.place)
        ? [used(event.thing), `Put ${event.thing}`]
        : [];
    case "Struck":
      return event.damage > 0 ? [`${event.monster} ${woundsOf(now, event.monster)}`] : [];
    case "MonsterLeft":
      return [event.monster];
    default:
      return [];
  }
}
