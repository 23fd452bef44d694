import { ALWAYS, factsIn } from "../script/condition.ts";
import type { Id } from "../world/ids.ts";
import { choiceListsOf, conditionsIn, type World } from "../world/world.ts";

/**
 * Whether the world has anything that the closer reasoning about keys, loads and monsters knows
 * nothing of. In such a world no deed can be taken for harmless, nor any thing for useless.
 */
export function isScripted({ rules, rooms, things }: World): boolean {
  if (rules.size > 0) return true;
  for (const { capacity, edible, drinkable } of things.values()) {
    if (capacity !== undefined || edible || drinkable) return true;
  }
  for (const room of rooms.values()) {
    if ((room.dark ?? ALWAYS) !== ALWAYS) return true;
    if (choiceListsOf(room).some((choices) => choices.some(({ exists }) => exists !== ALWAYS)))
      return true;
  }
  return false;
}

/** Whether chance can change anything but the text. */
export const luckMatters = ({ rules, monsters }: World): boolean =>
  [...rules.values()].some(({ chance, effects }) => chance < 1 && effects.length > 0) ||
  [...monsters.values()].some(({ attacks, steals, wanders }) => attacks + steals + wanders > 0);

/** The rooms of which some condition asks whether they have been seen. */
export function watchedRooms(world: World): Id[] {
  const facts = [...conditionsIn(world)].flatMap(factsIn);
  return [...new Set(facts.flatMap((fact) => (fact.type === "seen" ? fact.room : [])))];
}
