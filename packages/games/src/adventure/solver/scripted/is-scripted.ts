import { ALWAYS } from "../../script/condition.ts";
import { choiceListsOf, type World } from "../../world/world.ts";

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
