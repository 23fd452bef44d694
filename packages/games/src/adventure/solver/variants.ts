/** The solver knows only how to win. Any other question is put to it as a world that has been changed. */

import type { Condition } from "../model/condition.ts";
import { ALWAYS, factsIn } from "../model/condition.ts";
import type { Effect } from "../model/effect.ts";
import type { Id } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import { indexRules } from "../model/rule-index.ts";
import type { Ending } from "../model/values.ts";
import type { Goal, World } from "../model/world.ts";
import { fileUnder } from "../model/world.ts";
import { conditionsBesidesRules } from "../model/world-conditions.ts";

/** What may end a game: a room, a goal or a rule. */
export interface EndingCause {
  readonly id: Id;
  readonly ending: Ending;
  readonly name: string | undefined;
}

export function endingCausesIn({ rooms, goals, rules }: World): EndingCause[] {
  return [
    ...[...rooms.values()].flatMap(({ id, ends, endingName }) =>
      ends ? { id, ending: ends, name: endingName } : [],
    ),
    ...[...goals.values(), ...rules.values()].flatMap(({ id, effects }) =>
      effects.flatMap((effect) =>
        effect.type === "end" ? { id, ending: effect.ending, name: effect.name } : [],
      ),
    ),
  ];
}

function withEffects(world: World, effectsOf: (rule: Rule) => readonly Effect[]): World {
  const changed = new Map<Rule, Rule>();
  const change = (rule: Rule): Rule => {
    const next = changed.get(rule) ?? {
      ...rule,
      effects: effectsOf(rule),
      menu: rule.menu.map(change),
    };
    changed.set(rule, next);
    return next;
  };
  return { ...world, ...indexRules([...world.instances.values()].map(change)) };
}

/** To come to one of these ends, or to fire one of these rules, is then the only way to win. */
export function aimedAt(world: World, causes: ReadonlySet<Id>): World {
  const endingBy = (id: Id): Ending => (causes.has(id) ? "win" : "lose");
  const redone = ({ id, effects }: Pick<Rule, "id" | "effects">): Effect[] => {
    const isEnd = causes.has(id) || effects.some(({ type }) => type === "end");
    const others = effects.filter(({ type }) => type !== "end");
    return isEnd ? [...others, { type: "end", ending: endingBy(id), name: undefined }] : others;
  };
  const rooms = [...world.rooms.values()].map((room) =>
    room.ends ? { ...room, ends: endingBy(room.id) } : room,
  );
  const goals = [...world.goals.values()].map((goal) => ({ ...goal, effects: redone(goal) }));
  const goalsAt = new Map<Id, Goal[]>();
  for (const goal of goals) fileUnder(goalsAt, goal.to, goal);
  return {
    ...withEffects(world, redone),
    rooms: new Map(rooms.map((room) => [room.id, room])),
    goals: new Map(goals.map((goal) => [goal.id, goal])),
    goalsAt,
  };
}

/** The counters that every-move rules add to. */
export const clocksIn = ({ everyMoveRules }: World): Set<string> =>
  new Set(
    everyMoveRules
      .flatMap(({ effects }) => effects)
      .flatMap((effect) => (effect.type === "add" ? effect.name : [])),
  );

const withClocksStopped = (world: World, clocks: ReadonlySet<string>): World =>
  withEffects(world, ({ trigger, effects }) =>
    effects.filter(
      (effect) => !(trigger === "move" && effect.type === "add" && clocks.has(effect.name)),
    ),
  );

/**
 * Without each clock that runs with every move and does nothing but lose the game in the end. All
 * that could be done with it can be done without, so a loss there is no less of one here.
 */
export function withoutDeadlines(world: World): World {
  const clocks = clocksIn(world);
  const namesIn = (condition: Condition): string[] =>
    factsIn(condition).map((fact) => ("name" in fact ? fact.name : ""));
  const isDeadline = ({ trigger, condition, effects }: Rule): boolean =>
    trigger === "move" &&
    condition !== ALWAYS &&
    namesIn(condition).every((name) => clocks.has(name)) &&
    effects.every((effect) => effect.type === "end" && effect.ending === "lose");
  for (const name of [...conditionsBesidesRules(world)].flatMap(namesIn)) clocks.delete(name);
  for (let size = Number.POSITIVE_INFINITY; clocks.size < size; ) {
    size = clocks.size;
    for (const rule of [...world.instances.values()].filter((each) => !isDeadline(each))) {
      const isTick = rule.trigger === "move" && rule.condition === ALWAYS;
      const isOnlyTalk = rule.trigger !== "command" && rule.effects.length + rule.menu.length === 0;
      for (const name of isOnlyTalk ? [] : namesIn(rule.condition)) clocks.delete(name);
      for (const effect of rule.effects) {
        if ("name" in effect && !(isTick && effect.type === "add"))
          clocks.delete(effect.name ?? "");
      }
    }
  }
  if (clocks.size === 0) return world;
  return withEffects(withClocksStopped(world, clocks), (rule) =>
    isDeadline(rule) ? [] : rule.effects,
  );
}
