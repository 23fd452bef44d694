/** All that a world's author made, and the events in which a player meets it. */
import type { Part } from "@ludolog/core";
import type { AdventureEvent, Sight } from "../model/events.ts";
import { asWritten, type Id, isA } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import { roomOf, thingOf, type World } from "../model/world.ts";
import { endingsMetIn, endingsOf } from "./endings.ts";
import { textsMetIn, textsOf } from "./texts.ts";

const topicId = (speaker: Id, topic: string): string => `topic ${topic} of ${speaker}`;

/** Names needn't be unique, so one that doesn't spell out its id is followed by it. */
const withId = (name: string, id: Id): string =>
  name.toLowerCase() === asWritten(id).replace(/[-_]/g, " ").toLowerCase()
    ? name
    : `${name} (${asWritten(id)})`;

/** Worked out once for a world, since every log asks. */
const sharedNames = new WeakMap<World, ReadonlySet<string>>();

function namesSharedIn({ rooms }: World): Set<string> {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { name } of rooms.values()) (seen.has(name) ? shared : seen).add(name);
  return shared;
}

export function roomName(world: World, id: Id): string {
  const shared = sharedNames.get(world) ?? namesSharedIn(world);
  sharedNames.set(world, shared);
  const { name } = roomOf(world, id);
  return shared.has(name) ? withId(name, id) : name;
}

export function ruleName({ name, id, when }: Rule): string {
  const number = asWritten(id);
  const called = name === `rule ${number}` ? name : `rule ${number}: ${name}`;
  return when.length === 0 ? called : `${called} (if ${when.join(", ")})`;
}

export function partsOf(world: World): Part[] {
  const named = (kind: string, all: readonly { id: Id; name: string }[]): Part[] =>
    all.map(({ id, name }) => ({ id, kind, name: withId(name, id) }));
  const things = [...world.things.values()];
  return [
    ...named("rooms", [...world.rooms.values()]),
    ...named(
      "objects",
      things.filter(({ id }) => isA("object", id)),
    ),
    ...named(
      "people and monsters",
      things.filter(({ id }) => isA("monster", id)),
    ),
    ...[...world.rules.values()].map((rule) => ({
      id: rule.id,
      kind: "rules",
      name: ruleName(rule),
    })),
    ...[...world.monsters.values()].flatMap(({ id: speaker, topics }) =>
      topics.map(({ id }) => ({
        id: topicId(speaker, id),
        kind: "topics",
        name: `${thingOf(world, speaker).name}: ${id}`,
      })),
    ),
    ...textsOf(world),
    ...endingsOf(world),
  ];
}

export function partsMetIn(event: AdventureEvent, world: World): readonly string[] {
  return shownBy(event).concat(textsMetIn(event, world), endingsMetIn(event, world));
}

const idsOf = (sights: readonly Sight[]): Id[] => sights.map(({ id }) => id);

function shownBy(event: AdventureEvent): readonly string[] {
  switch (event.type) {
    case "RoomSeen":
      return [event.scene.room, ...idsOf(event.scene.sights)];
    case "WindowSeen":
      return idsOf(event.scene.sights);
    case "Examined":
    case "Opened":
    case "InventorySeen":
      return idsOf(event.sights);
    case "Understood":
      return event.other === undefined ? event.things : [...event.things, event.other];
    case "MonsterMoved":
      return event.noticed && event.noticed !== "heard" ? [event.monster] : [];
    case "MonsterLeft":
      return event.leaving;
    case "Wounded":
      return [event.monster];
    case "RuleFired":
      return [event.rule];
    case "Answered":
      return event.topic === undefined ? [] : [topicId(event.monster, event.topic)];
    default:
      return [];
  }
}
