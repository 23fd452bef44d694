import { allOf } from "../model/condition.ts";
import { type Effect, pointsIn } from "../model/effect.ts";
import { asWritten, type Id, idOf, NOWHERE } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import { indexRules } from "../model/rule-index.ts";
import { fileUnder, type Goal, type Progress, type World } from "../model/world.ts";
import { buildRoom } from "./build-rooms.ts";
import { buildRules } from "./build-rules.ts";
import { buildMonsters, buildThings } from "./build-things.ts";
import { buildVocabulary } from "./build-vocabulary.ts";
import { idsOf, placeNamed, startingRoom } from "./fields.ts";
import { PhraseBuilder } from "./phrases/builder.ts";
import type { WorldSpec } from "./schema.ts";

const PLAYER_HEALTH = 5;

/** Fills in the defaults of a faultless file, and indexes it. */
export function buildWorld(spec: WorldSpec, source: string): World {
  const phrases = new PhraseBuilder(spec);
  const rooms = byId([...spec.rooms].map(([id, room]) => buildRoom(phrases, id, room)));
  const things = byId(buildThings(spec, phrases));
  const goals = byId(buildGoals(spec, phrases));
  const { rules, spentRules } = buildRules(spec, phrases);
  const indexed = indexRules(rules);
  const cast = buildMonsters(spec, phrases);
  const monsters = byId(cast);
  const messages = phrases.messages();
  const owners = new Set<Id>();

  const contents = new Map<Id, Id[]>();
  const goalsAt = new Map<Id, Goal[]>();
  let points = 0;
  for (const thing of things.values()) {
    if (thing.home !== NOWHERE) fileUnder(contents, thing.home, thing.id);
    if (thing.owner !== undefined) owners.add(thing.owner);
    points += thing.points;
  }
  for (const room of rooms.values()) points += room.points;
  for (const goal of goals.values()) fileUnder(goalsAt, goal.to, goal);
  for (const { effects } of goals.values()) points += pointsIn(effects);
  for (const rule of rules) {
    if (rule === indexed.rules.get(rule.id) || scoresForEach(rule))
      points += pointsIn(rule.effects);
  }
  return {
    source,
    title: spec.title,
    id: spec.id,
    author: spec.author,
    cover: spec.cover,
    intro: phrases.text(spec.intro, "intro"),
    about: phrases.text(spec.about, "about"),
    start: startingRoom(spec) ?? NOWHERE,
    startsWithin: spec.rooms.has(spec.start) ? undefined : idOf("object", spec.start),
    carry: spec.carry,
    health: spec.health ?? PLAYER_HEALTH,
    canBeHurt:
      Boolean(spec.progress?.wounds) || cast.some(({ attacks, damage }) => attacks * damage > 0),
    hasPronouns: [...things.values()].some(({ pronoun }) => pronoun !== undefined),
    mostPoints: spec.points ?? points,
    rooms,
    things,
    monsters,
    walkers: cast.filter(({ round }) => round !== undefined),
    owners,
    goals,
    variables: spec.vars ?? new Map(),
    ...indexed,
    spentRules,
    hints: phrases.hints(),
    changingTexts: phrases.changingTexts,
    messages,
    hasChangingMessages: [...messages.values()].some((text) => typeof text === "object"),
    contents,
    goalsAt,
    ...buildVocabulary(spec, { rooms, things, monsters }, rules),
    progress: buildProgress(spec, rules),
    warnings: [],
  };
}

/** A rule for a kind that uses up what it has caught can score once for each thing of the kind. */
const scoresForEach = ({ once, caught, effects }: Rule): boolean =>
  !once &&
  effects.some(
    (effect) =>
      (effect.type === "move" || effect.type === "swap") &&
      caught.some(({ thing }) => thing === effect.thing),
  );

function byId<Value extends { readonly id: Id }>(values: Iterable<Value>): Map<Id, Value> {
  const indexed = new Map<Id, Value>();
  for (const value of values) indexed.set(value.id, value);
  return indexed;
}

function buildGoals(spec: WorldSpec, phrases: PhraseBuilder): Goal[] {
  return [...(spec.goals ?? [])].map(([id, goal]) => {
    const bring = idsOf("object", goal.bring);
    const to = placeNamed(spec, goal.to);
    const effects: Effect[] = [{ type: "score", points: goal.points ?? 0 }];
    if (goal.ends) effects.push({ type: "end", ending: goal.ends, name: goal.ending });
    return {
      id: idOf("goal", id),
      bring,
      to,
      condition: allOf(bring.map((thing) => ({ type: "in", thing, place: to }))),
      says: phrases.text(goal.says, "goals", id, "says"),
      effects,
    };
  });
}

function buildProgress({ progress }: WorldSpec, rules: readonly Rule[]): Progress | undefined {
  if (progress === undefined) return undefined;
  const {
    moves = 0,
    score = 0,
    wounds = 0,
    cheated = false,
    ticks = 0,
    shown = new Map(),
  } = progress;
  const known = [
    ...idsOf("room", progress.seen),
    ...idsOf("object", progress.found),
    ...idsOf("goal", progress.reached),
    ...idsOf("monster", progress.beaten),
  ];
  const menu = rules.find(
    ({ id, caught }) =>
      asWritten(id) === progress.menu &&
      caught.every(({ kind, thing }) => progress.caught?.get(kind) === asWritten(thing)),
  );
  return { moves, score, wounds, cheated, known, ticks, shown, menu };
}
