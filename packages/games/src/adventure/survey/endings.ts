/** Each way for a world to end. They are told apart by their causes, since few have names. */
import type { Part } from "@ludolog/core";
import type { Effect } from "../model/effect.ts";
import type { AdventureEvent } from "../model/events.ts";
import { asWritten, type Id } from "../model/ids.ts";
import type { Ending } from "../model/values.ts";
import { thingOf, type World } from "../model/world.ts";

export const endingId = (cause: Id): string => `ending by ${cause}`;

const endingIn = (effects: readonly Effect[] = []): Extract<Effect, { type: "end" }> | undefined =>
  effects.find((effect) => effect.type === "end");

export function endingsOf(world: World): Part[] {
  const part = (cause: Id, ending: Ending, how: string, name?: string): Part => ({
    id: endingId(cause),
    kind: "endings",
    name: name === undefined ? `${ending} ${how}` : `${name} (${ending} ${how})`,
  });
  const byEffect = (cause: Id, effects: readonly Effect[], how: string): Part[] => {
    const end = endingIn(effects);
    return end ? [part(cause, end.ending, how, end.name)] : [];
  };
  return [
    ...[...world.rooms.values()].flatMap(({ id, name, ends, endingName }) =>
      ends ? [part(id, ends, `in ${name}`, endingName)] : [],
    ),
    ...[...world.goals.values()].flatMap(({ id, effects }) =>
      byEffect(id, effects, `by goal ${asWritten(id)}`),
    ),
    ...[...world.rules.values()].flatMap(({ id, effects }) =>
      byEffect(id, effects, `by rule ${asWritten(id)}`),
    ),
    ...[...world.monsters.values()]
      .filter(({ attacks, damage }) => attacks > 0 && damage > 0)
      .map(({ id }) => part(id, "lose", `to ${thingOf(world, id).name}`)),
  ];
}

export function endingsMetIn(event: AdventureEvent, { rooms, goals, rules }: World): string[] {
  switch (event.type) {
    case "RoomSeen":
      return rooms.get(event.scene.room)?.ends ? [endingId(event.scene.room)] : [];
    case "Scored":
      return endingIn(goals.get(event.feat)?.effects) ? [endingId(event.feat)] : [];
    case "RuleFired":
      return endingIn(rules.get(event.rule)?.effects) ? [endingId(event.rule)] : [];
    case "Wounded":
      return event.health <= 0 ? [endingId(event.monster)] : [];
    default:
      return [];
  }
}
