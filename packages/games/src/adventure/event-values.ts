/** The ids and names that a world's events can hold, so that a misspelt check is refused. */
import { NOWHERE, PLAYER } from "./model/ids.ts";
import type { World } from "./model/world.ts";

type Values = (world: World) => string[];

const things: Values = (world) => [...world.things.keys()];
const rooms: Values = (world) => [...world.rooms.keys()];
const rules: Values = (world) => [...world.rules.keys()];
const places: Values = (world) => [PLAYER, NOWHERE, ...rooms(world), ...things(world)];

/** By a field's name, or by its event's type and its name where that has several meanings. */
const VALUES: ReadonlyMap<string, Values> = new Map<string, Values>([
  ...["thing", "things", "id", "key", "weapon", "gift", "window", "twins", "among", "leaving"].map(
    (field) => [field, things] as const,
  ),
  ...["room", "from", "to"].map((field) => [field, rooms] as const),
  ...["place", "at", "other", "Refused.thing"].map((field) => [field, places] as const),
  ["monster", (world) => [...world.monsters.keys()]],
  ["rule", rules],
  ["choices", rules],
  ["within", things],
  ["Exited.to", things],
  ["feat", (world) => [...rooms(world), ...things(world), ...rules(world), ...world.goals.keys()]],
  [
    "Went.way",
    (world) => [...world.rooms.values()].flatMap(({ exits }) => exits.map(({ way }) => way)),
  ],
  [
    "topic",
    (world) => [...world.monsters.values()].flatMap(({ topics }) => topics.map(({ id }) => id)),
  ],
  ["VariableSet.name", (world) => [...world.variables.keys()]],
]);

export function eventValues(type: string, field: string, world: World): string[] | undefined {
  return (VALUES.get(`${type}.${field}`) ?? VALUES.get(field))?.(world);
}
