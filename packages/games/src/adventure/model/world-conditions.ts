/** Lists the conditions that stand anywhere in a world. */

import type { Condition } from "./condition.ts";
import { openPartsOf } from "./text.ts";
import type { World } from "./world.ts";
import { choiceListsOf } from "./world.ts";

/** Every `if` and `dark` in the world, with or without those that only choose what is said. */
export function* conditionsIn(world: World, withTexts = true): Iterable<Condition> {
  for (const room of world.rooms.values()) {
    if (room.dark !== undefined) yield room.dark;
    for (const { exists } of choiceListsOf(room).flat()) yield exists;
  }
  yield* conditionsOfPeople(world);
  for (const { condition, effects, trigger, menu } of world.instances.values()) {
    if (withTexts || effects.length + menu.length > 0 || trigger === "command") yield condition;
  }
  if (!withTexts) return;
  for (const { condition } of world.hints) yield condition;
  for (const text of world.changingTexts.values()) {
    for (const { condition } of text.choices) yield condition;
    for (const part of openPartsOf(text)) if (part.type === "if") yield part.condition;
  }
}

/** The conditions of darkness, exits, followers, routes and the goals that end the game. */
export function* conditionsBesidesRules(world: World): Iterable<Condition> {
  const { rooms, goals } = world;
  yield* conditionsOfPeople(world);
  for (const room of rooms.values()) {
    if (room.dark !== undefined) yield room.dark;
    for (const { exists, passable } of choiceListsOf(room).flat()) yield* [exists, passable];
  }
  for (const { condition, effects } of goals.values()) {
    if (effects.some(({ type }) => type === "end")) yield condition;
  }
}

function* conditionsOfPeople({ monsters }: World): Iterable<Condition> {
  for (const { follows, round } of monsters.values()) {
    if (follows !== undefined) yield follows;
    if (round !== undefined) yield round.condition;
  }
}
