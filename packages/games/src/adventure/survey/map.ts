import type { GameMap, MapLink, MapPlace } from "@ludolog/core";
import { excerpt } from "@ludolog/core";
import type { Condition } from "../model/condition.ts";
import { conditionText, requirementsOf } from "../model/condition.ts";
import { type Id, isA, NOWHERE, PLAYER } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import type { Monster } from "../model/world.ts";
import { type Choice, type Room, roomOf, type Thing, thingOf, type World } from "../model/world.ts";

const UPWARD = ["north", "northeast", "northwest", "up"];

/** The rooms, with what is in them at the start, and every way from one to another. */
export function graphOf(world: World): GameMap {
  const rooms = [...world.rooms.values()];
  return {
    title: world.title,
    places: rooms.map((room) => placeFor(world, room)),
    links: [...rooms.flatMap((room) => linksFrom(world, room)), ...linksByRule(world)],
  };
}

function placeFor(world: World, room: Room): MapPlace {
  const carried = room.id === world.start ? thingsIn(world, PLAYER) : [];
  const things = [...thingsIn(world, room.id), ...carried];
  return {
    id: room.id,
    name: heading(world, room),
    details: tallied(things.map((thing) => caption(world, thing))),
    isEnd: room.ends !== undefined,
  };
}

function linksFrom(world: World, { id: from, exits, onward }: Room): MapLink[] {
  const link = (way: string, choice: Choice): MapLink => ({
    from,
    to: choice.to,
    label: [way, ...conditions(world, choice)].join(", "),
    rises: UPWARD.includes(way),
  });
  return [
    ...exits.flatMap(({ label, choices }) => choices.map((choice) => link(label, choice))),
    ...onward.map((choice): MapLink => ({ ...link("then", choice), kind: "forced" })),
    ...thingsIn(world, from).flatMap(({ name, shows }): MapLink[] =>
      shows === undefined ? [] : [{ from, to: shows, label: name, kind: "view" }],
    ),
  ];
}

function linksByRule(world: World): MapLink[] {
  const linksOf = ({ name, condition, effects, menu }: Rule, outer: readonly Id[]): MapLink[] => {
    const rooms =
      requirementsOf(condition)
        .map(roomsIn)
        .find(({ length }) => length > 0) ?? outer;
    const to = effects.findLast((effect) => effect.type === "go")?.room;
    const own = to ? rooms.map((from) => ({ from, to, label: name })) : [];
    return [...own, ...menu.flatMap((choice) => linksOf(choice, rooms))];
  };
  return [...world.rules.values()]
    .filter(({ trigger }) => trigger !== "choice")
    .flatMap((rule) => {
      const homes = rule.menu.length > 0 ? rule.speakers.map((id) => thingOf(world, id).home) : [];
      return linksOf(
        rule,
        homes.filter((home) => home !== NOWHERE),
      );
    });
}

/** The room of an `at`, or the rooms of its region. */
function roomsIn(condition: Condition): Id[] {
  if (condition.type === "any" && condition.ofKind) return condition.conditions.flatMap(roomsIn);
  return condition.type === "at" ? [condition.room] : [];
}

function heading(world: World, { id, name, kinds, dark, ends }: Room): string {
  const notes = [id === world.start && "start", ...kinds, dark && "dark", ends].filter(Boolean);
  return notes.length === 0 ? name : `${name} (${notes.join(", ")})`;
}

function thingsIn(world: World, place: Id): Thing[] {
  const ids = [...(world.contents.get(place) ?? [])];
  for (const id of ids) for (const inner of world.contents.get(id) ?? []) ids.push(inner);
  return ids.filter((id) => !isA("scenery", id)).map((id) => thingOf(world, id));
}

function caption(world: World, thing: Thing): string {
  const monster = world.monsters.get(thing.id);
  const notes = monster
    ? habitsOf(world, monster)
    : [placeNote(world, thing), thing.isVehicle && "vehicle"];
  const note = notes.filter(Boolean).join(", ");
  return note === "" ? `· ${thing.name}` : `· ${thing.name} (${note})`;
}

function habitsOf(world: World, { peaceful, follows, round }: Monster): string[] {
  const stops = round?.rooms.map((room) => roomOf(world, room).name);
  return [
    peaceful ? "person" : "monster",
    ...(follows ? ["follows"] : []),
    ...(stops ? [`walks ${excerpt(stops.join(" → "))}`] : []),
  ];
}

function placeNote(world: World, { home, owner }: Thing): string | undefined {
  if (home === PLAYER) return "carried";
  const holder = world.things.get(home);
  return holder && `${home === owner ? "part of" : (holder.holds ?? "with")} ${holder.name}`;
}

function tallied(captions: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const text of captions) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].map(([text, count]) => (count > 1 ? `${text} ×${count}` : text));
}

function conditions(world: World, { exists, passable }: Choice): string[] {
  const obstacles = requirementsOf(passable).map((part) => {
    if (part.type === "carrying") return `needs ${thingOf(world, part.thing).name}`;
    if (part.type !== "open") return conditionText(part);
    const { name, opening } = thingOf(world, part.thing);
    return `${name} (${opening})`;
  });
  return [...obstacles, ...requirementsOf(exists).map((part) => `if ${conditionText(part)}`)];
}
