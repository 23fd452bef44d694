import { type Condition, type Fact, factsIn } from "../../script/condition.ts";
import type { Effect } from "../../script/effect.ts";
import { type Rule, thingsIn } from "../../script/rule.ts";
import { contentsOf, placeOf, type Situation } from "../../state.ts";
import { type Id, isKind } from "../../world/ids.ts";
import { choiceListsOf, fileUnder, type Monster, type World } from "../../world/world.ts";
import type { Distinctions } from "../fingerprints.ts";

/** What could bear on an ending. Proofs rest on it, so whatever is in doubt is counted in. */
export interface Influence extends Distinctions {
  /** The rules whose firing changes something that could. */
  readonly rules: readonly Rule[];
  /** All that those rules, the command rules, the rooms and the goals ask about. */
  readonly facts: readonly Fact[];
  /** The objects that nothing could come of handling. */
  readonly inert: ReadonlySet<Id>;
  /** The most that monsters can do by their own moves. */
  readonly monsterPower: "nothing" | "wounds" | "anything";
  /** Whether a rule's `chance` could. */
  readonly rulesRoll: boolean;
}

export function influenceIn(now: Situation): Influence {
  const { world } = now;
  const { rules, facts } = rulesAndFacts(world);
  const effects = rules.flatMap((rule) => rule.effects);
  const commandRules = [...world.rules.values()].filter(({ trigger }) => trigger === "command");
  const named = new Set([
    ...facts.flatMap(idsIn),
    ...effects.flatMap(idsIn),
    ...[...rules, ...commandRules].flatMap(({ patterns }) => patterns.flatMap(thingsIn)),
  ]);
  const monsters = [...world.monsters.values()];
  const matters = ({ id, guards, wants }: Monster): boolean =>
    named.has(id) || guards.length > 0 || wants !== undefined || contentsOf(now, id).length > 0;
  const meddles = monsters.some((each) => each.steals > 0 || (each.wanders > 0 && matters(each)));
  const wounds = monsters.some(({ attacks }) => attacks > 0);
  return {
    rules,
    facts,
    watchedRooms: [...new Set(facts.flatMap((fact) => (fact.type === "seen" ? fact.room : [])))],
    ceilings: ceilingsFor(facts, effects),
    onceRules: rules.filter(({ once }) => once).map(({ id }) => id),
    inert: meddles ? new Set() : inertObjects(now, named, facts),
    monsterPower: meddles ? "anything" : wounds ? "wounds" : "nothing",
    rulesRoll: [...rules, ...commandRules].some(({ chance }) => chance < 1),
  };
}

/** The things and places that a fact or an effect names. */
export const idsIn = (part: Fact | Effect): Id[] => [
  ...("thing" in part ? [part.thing] : []),
  ...("other" in part ? [part.other] : []),
  ...("place" in part ? [part.place] : []),
];

/** The conditions of darkness, exits and the goals that end the game. */
function* conditionsBesidesRules({ rooms, goals }: World): Iterable<Condition> {
  for (const room of rooms.values()) {
    if (room.dark !== undefined) yield room.dark;
    for (const { exists, passable } of choiceListsOf(room).flat()) yield* [exists, passable];
  }
  for (const { condition, effects } of goals.values()) {
    if (effects.some(({ type }) => type === "end")) yield condition;
  }
}

/** A flag matters if something that matters reads it, and then so does each rule that sets it. */
function rulesAndFacts(world: World): Pick<Influence, "rules" | "facts"> {
  const conditions = new Set(conditionsBesidesRules(world));
  const rules = new Set<Rule>();
  const writers = new Map<string, Rule[]>();
  const count = (rule: Rule): void => {
    rules.add(rule);
    conditions.add(rule.condition);
  };
  for (const rule of world.rules.values()) {
    // Even one that does nothing stands in the way of what it catches, until it is spent.
    if (rule.trigger === "command") conditions.add(rule.condition);
    if (rule.trigger === "command" && rule.once) count(rule);
    for (const effect of rule.effects) {
      if (effect.type === "set" || effect.type === "add") fileUnder(writers, effect.name, rule);
      else if (effect.type !== "score") count(rule);
    }
  }
  const facts: Fact[] = [];
  for (const condition of conditions) {
    for (const fact of factsIn(condition)) {
      facts.push(fact);
      if (!("name" in fact)) continue;
      for (const writer of writers.get(fact.name) ?? []) count(writer);
      writers.delete(fact.name);
    }
  }
  return { rules: [...rules].sort((a, b) => a.number - b.number), facts };
}

/** For each flag and counter that is read, the least value that is above all that it is compared with. */
export function thresholdsIn(facts: readonly Fact[]): Map<string, number> {
  const thresholds = new Map<string, number>();
  for (const fact of facts) {
    if (!("name" in fact)) continue;
    const above = fact.type === "counter" ? fact.value + 1 : 1;
    thresholds.set(fact.name, Math.max(thresholds.get(fact.name) ?? 0, above));
  }
  return thresholds;
}

/** Values past the threshold are alike, unless a subtraction could bring one back sooner than another. */
function ceilingsFor(facts: readonly Fact[], effects: readonly Effect[]): Map<string, number> {
  const ceilings = thresholdsIn(facts);
  for (const effect of effects) {
    if (effect.type === "add" && effect.amount < 0 && ceilings.has(effect.name)) {
      ceilings.set(effect.name, Number.POSITIVE_INFINITY);
    }
  }
  return ceilings;
}

function inertObjects(now: Situation, named: ReadonlySet<Id>, facts: readonly Fact[]): Set<Id> {
  const { things, monsters, carry } = now.world;
  // Anything may serve as ballast.
  if (facts.some(({ type }) => type === "load")) return new Set();
  const all = [...things.values()];
  const weightMatters = carry !== undefined || all.some(({ capacity }) => capacity !== undefined);
  const tools = new Set([
    ...all.map(({ key }) => key),
    ...[...monsters.values()].map(({ wants }) => wants),
  ]);
  const inert = all.filter(
    ({ id, holds, light, damage }) =>
      isKind("object", id) &&
      !(named.has(id) || tools.has(id)) &&
      (holds ?? light ?? damage) === undefined &&
      (!weightMatters || isKind("room", placeOf(now, id))),
  );
  return new Set(inert.map(({ id }) => id));
}
