import { wayOf, wordsOf } from "../parser/words.ts";
import { choicesIn, each, holdsOf, placeNamed } from "./fields.ts";
import type {
  ChoiceSpec,
  ExitSpec,
  MonsterSpec,
  ObjectSpec,
  RoomSpec,
  WorldSpec,
} from "./schema.ts";
import {
  type Choice,
  type Exit,
  fileUnder,
  type Goal,
  type Id,
  idOf,
  type Kind,
  type Monster,
  NOWHERE,
  PLAYER,
  type Progress,
  type Room,
  type Thing,
  type World,
} from "./world.ts";

const PLAYER_HEALTH = 5;
const MONSTER_HEALTH = 2;
const WITH_ARTICLE = /^(an?|the|some) ([\p{L}\p{N}].*)$/isu;

/** Fills in the defaults of a faultless file, and indexes it. */
export function buildWorld(spec: WorldSpec, source: string): World {
  const rooms = byId([...spec.rooms].map(([id, room]) => buildRoom(id, room)));
  const things = byId(buildThings(spec));
  const goals = byId(buildGoals(spec));
  const contents = new Map<Id, Id[]>();
  const goalsAt = new Map<Id, Goal[]>();
  const words = new Set(wordsOf(spec.intro ?? ""));
  const ways = new Set<string>();
  let mostPoints = 0;
  for (const { id, home, name, aliases, plural, points } of things.values()) {
    if (home !== NOWHERE) fileUnder(contents, home, id);
    for (const word of wordsOf([name, ...aliases, plural].join(" "))) words.add(word);
    mostPoints += points;
  }
  for (const { exits, points } of rooms.values()) {
    for (const { way, aliases } of exits) for (const word of [way, ...aliases]) ways.add(word);
    mostPoints += points;
  }
  const phrases = [...ways].map((way) => way.split(" "));
  for (const word of phrases.flat()) words.add(word);
  for (const goal of goals.values()) {
    fileUnder(goalsAt, goal.to, goal);
    mostPoints += goal.points;
  }
  return {
    source,
    title: spec.title,
    intro: spec.intro,
    start: idOf("room", spec.start),
    carry: spec.carry,
    health: spec.health ?? PLAYER_HEALTH,
    mostPoints,
    rooms,
    things,
    monsters: byId([...(spec.monsters ?? [])].map(([id, monster]) => buildMonster(id, monster))),
    goals,
    contents,
    goalsAt,
    words,
    ways,
    verbs: new Set(phrases.flatMap((phrase) => (phrase.length > 1 ? phrase.slice(0, 1) : []))),
    progress: buildProgress(spec),
    warnings: [],
  };
}

function byId<Value extends { readonly id: Id }>(values: Iterable<Value>): Map<Id, Value> {
  const indexed = new Map<Id, Value>();
  for (const value of values) indexed.set(value.id, value);
  return indexed;
}

const idsOf = (kind: Kind, names: string | readonly string[] | undefined): readonly Id[] =>
  names === undefined ? each(names) : each(names).map((name) => idOf(kind, name));

const optionalId = (kind: Kind, name: string | undefined): Id | undefined =>
  name === undefined ? undefined : idOf(kind, name);

function buildRoom(id: string, room: RoomSpec): Room {
  return {
    id: idOf("room", id),
    name: room.name,
    description: room.description,
    brief: room.brief,
    dark: room.dark ?? false,
    exits: [...(room.exits ?? [])].map(([word, exit]) => buildExit(word, exit)),
    onward: choicesIn(room.then).map(buildChoice),
    ends: room.ends,
    points: room.points ?? 0,
  };
}

function buildExit(word: string, exit: ExitSpec): Exit {
  const choices = choicesIn(exit);
  return {
    way: wayOf(word),
    aliases: choices.flatMap(({ aliases }) => each(aliases)).map(wayOf),
    hidden: choices.some(({ hidden }) => hidden),
    choices: choices.map(buildChoice),
  };
}

function buildChoice({ to, door, needs, carry, says, refusal }: ChoiceSpec): Choice {
  return {
    to: idOf("room", to),
    door: optionalId("door", door),
    needs: idsOf("object", needs),
    carry,
    says,
    refusal,
  };
}

function* buildThings(spec: WorldSpec): Iterable<Thing> {
  for (const [id, object] of spec.objects ?? []) {
    const home = object.in === undefined ? PLAYER : placeNamed(spec, object.in);
    yield buildThing(idOf("object", id), home, object);
  }
  for (const [id, door] of spec.doors ?? []) {
    const thing = buildThing(idOf("door", id), NOWHERE, { state: "closed", ...door, fixed: true });
    yield { ...thing, holds: undefined };
  }
  for (const [id, { damage: _, ...monster }] of spec.monsters ?? []) {
    const isGone = (monster.wounds ?? 0) >= (monster.health ?? MONSTER_HEALTH);
    const home = isGone ? NOWHERE : idOf("room", monster.in);
    yield buildThing(idOf("monster", id), home, { ...monster, fixed: true });
  }
  for (const [room, { scenery }] of spec.rooms) {
    for (const [names, description] of scenery ?? []) {
      const [name = names, ...aliases] = names.split("/").map((alias) => alias.trim());
      const id = idOf("scenery", `${room}: ${names}`);
      yield buildThing(id, idOf("room", room), { name, aliases, description, fixed: true });
    }
  }
}

function buildThing(id: Id, home: Id, spec: ObjectSpec): Thing {
  const [, article, name = spec.name] = WITH_ARTICLE.exec(spec.name) ?? [];
  return {
    id,
    name,
    aliases: each(spec.aliases),
    article: spec.article ?? article?.toLowerCase(),
    plural: spec.plural,
    description: spec.description,
    home,
    portable: !(spec.fixed ?? spec.shows !== undefined),
    weight: spec.weight ?? 1,
    points: spec.points ?? 0,
    text: spec.text,
    holds: holdsOf(spec),
    opening: spec.state,
    key: optionalId("object", spec.key),
    light: spec.light,
    shows: optionalId("room", spec.shows),
    damage: spec.damage,
  };
}

function buildMonster(id: string, monster: MonsterSpec): Monster {
  return {
    id: idOf("monster", id),
    wanders: monster.wanders ?? 0,
    roams: monster.roams === undefined ? undefined : new Set(idsOf("room", monster.roams)),
    steals: monster.steals ?? 0,
    carry: monster.carry,
    attacks: monster.attacks ?? 0,
    damage: monster.damage ?? 1,
    health: monster.health ?? MONSTER_HEALTH,
    armour: monster.armour ?? 0,
    wounds: monster.wounds ?? 0,
    guards: each(monster.guards).map(wayOf),
    wants: optionalId("object", monster.wants),
    parting: monster.parting,
  };
}

function buildGoals(spec: WorldSpec): Goal[] {
  return [...(spec.goals ?? [])].map(([id, { bring, to, says, points = 0, ends }]) => ({
    id: idOf("goal", id),
    bring: idsOf("object", bring),
    to: placeNamed(spec, to),
    says,
    points,
    wins: ends === "win",
  }));
}

function buildProgress({ progress }: WorldSpec): Progress | undefined {
  if (progress === undefined) return undefined;
  const { moves = 0, score = 0, wounds = 0, cheated = false, seen, found, reached } = progress;
  const known = [...idsOf("room", seen), ...idsOf("object", found), ...idsOf("goal", reached)];
  return { moves, score, wounds, cheated, known };
}
