import { type Id, idOf, NOWHERE } from "../model/ids.ts";
import type { Text } from "../model/text.ts";
import { wayOf } from "../model/words.ts";
import type { Monster, Round, Thing } from "../model/world.ts";
import {
  creaturesOf,
  each,
  holdsOf,
  homeOf,
  idsOf,
  isBeaten,
  MONSTER_HEALTH,
  namingOf,
  optionalId,
  ownerNamed,
  placeNamed,
} from "./fields.ts";
import type { PhraseBuilder } from "./phrases/builder.ts";
import type { ObjectSpec, PersonSpec, WorldSpec } from "./schema.ts";

export function* buildThings(spec: WorldSpec, phrases: PhraseBuilder): Iterable<Thing> {
  const build = (id: Id, home: Id, thing: ObjectSpec, section: string, name: string): Thing =>
    buildThing(
      id,
      home,
      thing,
      (field) => phrases.text(thing[field], section, name, field),
      phrases.kinds.of(thing),
      ownerNamed(spec, thing["part-of"]),
    );
  for (const [id, object] of spec.objects ?? []) {
    yield build(idOf("object", id), homeOf(spec, object), object, "objects", id);
  }
  for (const [id, door] of spec.doors ?? []) {
    const fields = { state: "closed" as const, ...door, fixed: true };
    yield { ...build(idOf("door", id), NOWHERE, fields, "doors", id), holds: undefined };
  }
  for (const [section, id, { damage: _, ...monster }] of creaturesOf(spec)) {
    const home = monster.offstage || isBeaten(spec, id) ? NOWHERE : placeNamed(spec, monster.in);
    yield build(idOf("monster", id), home, { ...monster, fixed: true }, section, id);
  }
  for (const [room, { scenery }] of spec.rooms) {
    for (const [names, prose] of scenery ?? []) {
      const [name = names, ...aliases] = names.split("/").map((alias) => alias.trim());
      const id = idOf("scenery", `${room}: ${names}`);
      yield buildThing(id, idOf("room", room), { name, aliases, fixed: true }, (field) =>
        field === "description" ? phrases.text(prose, "rooms", room, "scenery", names) : undefined,
      );
    }
  }
}

const NO_KINDS: readonly string[] = [];

function buildThing(
  id: Id,
  home: Id,
  spec: ObjectSpec,
  textOf: (field: "description" | "text" | "appearance") => Text | undefined,
  kinds: readonly string[] = NO_KINDS,
  owner?: Id,
): Thing {
  const { name, article, plural } = namingOf(id, spec);
  return {
    id,
    name,
    aliases: each(spec.aliases),
    article,
    plural,
    pronoun: spec.pronoun === "it" ? undefined : spec.pronoun,
    kinds,
    description: textOf("description"),
    appearance: textOf("appearance"),
    home,
    owner,
    listed: spec.listed ?? true,
    portable: !(spec.fixed ?? (spec.vehicle || spec.shows !== undefined)),
    weight: spec.weight ?? (owner ? 0 : 1),
    points: spec.points ?? 0,
    text: textOf("text"),
    holds: holdsOf(spec),
    capacity: spec.capacity,
    isEnterable: Boolean(spec.enterable || spec.vehicle),
    isVehicle: spec.vehicle ?? false,
    opening: spec.state,
    key: optionalId("object", spec.key),
    light: spec.light,
    shows: optionalId("room", spec.shows),
    damage: spec.damage,
    clothing: spec.worn ? "worn" : spec.wearable ? "unworn" : undefined,
    edible: spec.edible ?? false,
    drinkable: spec.drinkable ?? false,
  };
}

export function buildMonsters(spec: WorldSpec, phrases: PhraseBuilder): Monster[] {
  const roomsCalled = (name: string): Id[] =>
    spec.rooms.has(name) ? [idOf("room", name)] : phrases.kinds.rooms(name);
  return creaturesOf(spec).map(([section, id, monster]) => {
    const textOf = (
      field: "parting" | "beaten" | "bribed" | "greeting" | "reply",
    ): Text | undefined => phrases.text(monster[field], section, id, field);
    const parting = textOf("parting");
    return {
      id: idOf("monster", id),
      wanders: monster.wanders ?? 0,
      roams:
        monster.roams === undefined ? undefined : new Set(each(monster.roams).flatMap(roomsCalled)),
      follows: phrases.occasion(monster.follows),
      round: buildRound(phrases, monster),
      steals: monster.steals ?? 0,
      carry: monster.carry,
      attacks: monster.attacks ?? 0,
      damage: monster.damage ?? 1,
      peaceful: section === "people" && monster.health === undefined,
      health: monster.health ?? MONSTER_HEALTH,
      armour: monster.armour ?? 0,
      wounds: isBeaten(spec, id) ? 0 : (monster.wounds ?? 0),
      guards: each(monster.guards).map(wayOf),
      wants: optionalId("object", monster.wants),
      beaten: textOf("beaten") ?? parting,
      bribed: textOf("bribed") ?? parting,
      greeting: textOf("greeting"),
      topics: phrases.topics(monster.topics, section, id),
      mentioned: each(monster.mentioned),
      reply: textOf("reply"),
    };
  });
}

function buildRound(phrases: PhraseBuilder, { route, in: home }: PersonSpec): Round | undefined {
  if (route === undefined) return undefined;
  return {
    rooms: idsOf("room", route.rooms),
    every: route.every ?? 1,
    condition: phrases.condition(route.if),
    start: route.stop === undefined ? each(route.rooms).indexOf(home) : route.stop - 1,
  };
}
