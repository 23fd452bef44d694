import { type Fact, factsIn } from "../model/condition.ts";
import { type Effect, idsIn, pointsIn } from "../model/effect.ts";
import { type Id, isA, NOWHERE } from "../model/ids.ts";
import { hasWildcard, type Rule, thingsIn, wordsIn } from "../model/rule.ts";
import { groupsOf, inFileOrder, type RuleGroup, RuleList } from "../model/rule-index.ts";
import { contentsOf, placeOf, type Situation } from "../model/state.ts";
import { fileUnder, type Monster, monsterOf, type World } from "../model/world.ts";
import { conditionsBesidesRules } from "../model/world-conditions.ts";
import type { Distinctions } from "./fingerprints.ts";
import { type Pruning, pruningFor } from "./pruning.ts";
import { openersAmong } from "./rules-to-try.ts";
import { Twins } from "./twins.ts";

/** What could bear on an ending. Proofs rest on it, so whatever is in doubt is counted in. */
export interface Influence extends Distinctions {
  /** The command rules whose firing changes something that could. */
  readonly commands: RuleList;
  /** The commands of such `after` rules. */
  readonly afters: readonly RuleGroup[];
  /** Whether anything could come of handling the thing. */
  isUseful(thing: Id): boolean;
  /** The most that monsters can do by their own moves. */
  readonly monsterPower: "nothing" | "wounds" | "anything";
  /** Whether a rule's `chance` could. */
  readonly rulesRoll: boolean;
  /** Absent unless the rules are few and tame enough for it. It holds while monsters keep still. */
  readonly pruning: Pruning | undefined;
  readonly twins: Twins;
}

/** `all` are the rules to try. */
export function influenceIn(now: Situation, all: readonly Rule[]): Influence {
  const { world } = now;
  const { rules, facts } = rulesAndFacts(world, all);
  const effects = [...rules].flatMap((rule) => rule.effects);
  const commands = new RuleList();
  for (const rule of [...rules].sort(inFileOrder))
    if (rule.trigger === "command") commands.add(rule);
  const afters = groupsOf(all.filter(({ trigger }) => trigger === "after")).filter((group) =>
    group.rules.some((rule) => rules.has(rule)),
  );
  const patterns = [...world.commandRules.groups, ...afters].map(({ pattern }) => pattern.terms);
  const feats = world.scoreToWin ? featsIn(world) : [];
  const named = new Set([
    ...feats,
    ...feats.flatMap((id) => world.goals.get(id)?.bring ?? []),
    ...[...facts, ...effects].flatMap(idsIn),
    ...patterns.flatMap(thingsIn),
  ]);
  const rulesRoll = all.some(
    (rule) => rule.chance < 1 && (rule.trigger === "command" || rules.has(rule)),
  );
  const pruning = rulesRoll || world.scoreToWin ? undefined : pruningFor(now, [...rules]);

  // Such an `after` may follow the handling of anything.
  const namesAny = afters.some(
    ({ pattern: { terms } }) =>
      hasWildcard(terms) || wordsIn(terms.slice(1)).some((word) => world.nameWords.has(word)),
  );
  const monsters = [...world.monsters.values()].filter(
    ({ id }) => named.has(id) || placeOf(now, id) !== NOWHERE,
  );
  const matters = ({ id, guards, wants }: Monster): boolean =>
    namesAny ||
    named.has(id) ||
    guards.length + contentsOf(now, id).length > 0 ||
    (wants !== undefined && (pruning?.isSensitive(wants) ?? true));
  const meddles = monsters.some((each) => each.steals > 0 || (each.wanders > 0 && matters(each)));
  const walkers = monsters.filter((each) => each.round !== undefined && matters(each));
  const isFollowed = monsters.some((each) => each.follows !== undefined && matters(each));
  const wounds = monsters.some(({ attacks }) => attacks > 0);
  // Anything may serve as ballast.
  const isAnyUseful = meddles || namesAny || facts.some(({ type }) => type === "load");
  const inert = isAnyUseful ? new Set() : inertObjects(now, named);
  return {
    commands,
    afters,
    watched: [
      ...new Set([...facts.flatMap((fact) => (fact.type === "seen" ? fact.room : [])), ...feats]),
    ],
    ceilings: ceilingsFor(facts, effects),
    onceRules: [...new Set([...rules].filter(({ once }) => once).map(({ id }) => id))],
    choices: new Set([...rules].filter(({ trigger }) => trigger === "choice").map(({ id }) => id)),
    walkers,
    twins: new Twins(world, all),
    isUseful: (thing) => !inert.has(thing),
    monsterPower: meddles ? "anything" : wounds ? "wounds" : "nothing",
    rulesRoll,
    pruning: walkers.length > 0 || isFollowed ? undefined : pruning,
  };
}

/** The rooms, things and goals that score once. */
export const featsIn = ({ rooms, things, goals }: World): Id[] => [
  ...[...rooms.values(), ...things.values()].filter(({ points }) => points > 0).map(({ id }) => id),
  ...[...goals.values()].filter(({ effects }) => pointsIn(effects) > 0).map(({ id }) => id),
];

/** A flag matters if something that matters reads it, and then so does each rule that sets it. */
function rulesAndFacts(world: World, all: readonly Rule[]): { rules: Set<Rule>; facts: Fact[] } {
  const conditions = new Set(conditionsBesidesRules(world));
  const rules = new Set<Rule>();
  const writers = new Map<string, Rule[]>();
  const openers = openersAmong(all);
  const count = (rule: Rule): void => {
    if (rules.has(rule)) return;
    rules.add(rule);
    conditions.add(rule.condition);
    for (const opener of openers.get(rule) ?? []) count(opener);
  };
  const isRestless = (id: Id): boolean =>
    monsterOf(world, id).wanders > 0 || monsterOf(world, id).round !== undefined;
  for (const rule of all) {
    // A menu keeps its speaker from walking off.
    if (rule.menu.length > 0 && rule.speakers.some(isRestless)) count(rule);
    // Even one that does nothing stands in the way of what it catches, until it is spent.
    if (rule.trigger === "command") conditions.add(rule.condition);
    if (rule.trigger === "command" && (rule.once || rule.chance < 1)) count(rule);
    for (const effect of rule.effects) {
      if (effect.type === "set" || effect.type === "add") fileUnder(writers, effect.name, rule);
      else if (effect.type !== "score" || world.scoreToWin) count(rule);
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
  return { rules, facts };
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

function inertObjects(now: Situation, named: ReadonlySet<Id>): Set<Id> {
  const { things, monsters, carry } = now.world;
  const all = [...things.values()];
  const weightMatters = carry !== undefined || all.some(({ capacity }) => capacity !== undefined);
  const tools = new Set([
    ...all.map(({ key }) => key),
    ...[...monsters.values()].map(({ wants }) => wants),
  ]);
  const inert = all.filter(
    ({ id, holds, light, damage }) =>
      isA("object", id) &&
      !(named.has(id) || tools.has(id) || now.world.owners.has(id)) &&
      (holds ?? light ?? damage) === undefined &&
      (!weightMatters || isA("room", placeOf(now, id))),
  );
  return new Set(inert.map(({ id }) => id));
}
