/** The most that could ever be scored. Proofs rest on it, so in doubt a rule fires without end. */

import * as HashSet from "effect/HashSet";
import type { Condition } from "../model/condition.ts";
import { requirementsOf } from "../model/condition.ts";
import type { Effect } from "../model/effect.ts";
import { idsIn, pointsIn, subjectsOf } from "../model/effect.ts";
import { holds } from "../model/holds.ts";
import type { Id } from "../model/ids.ts";
import { isA, NOWHERE } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import { instanceKey, thingsIn } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import { placeOf } from "../model/state.ts";
import { fileUnder, thingOf } from "../model/world.ts";

/** What `Possibilities` says may yet happen. */
export interface Prospect {
  canEarn(feat: Id): boolean;
  fires(rule: Rule): boolean;
}

/** Something that each firing of a rule uses up. */
interface Supply {
  readonly id: string;
  readonly times: number;
}

const ONE_ENDING: Supply = { id: "ending", times: 1 };

export function scoreCeiling(now: Situation, prospect: Prospect): number {
  const { world, state } = now;
  const supplies = new Supplies(now, prospect);
  // Of those that draw on one supply, only the dearest counts.
  const best = new Map<string, number>();
  const count = (points: number, { id, times }: Supply): void => {
    best.set(id, Math.max(best.get(id) ?? 0, points * times));
  };
  const earn = (id: Id, points: number, isEnd: boolean): void => {
    if (points === 0 || HashSet.has(state.known, id) || !prospect.canEarn(id)) return;
    count(points, isEnd ? ONE_ENDING : { id: `first ${id}`, times: 1 });
  };
  for (const { id, points, ends } of world.rooms.values()) earn(id, points, ends !== undefined);
  for (const { id, points } of world.things.values()) earn(id, points, false);
  for (const { id, effects } of world.goals.values()) earn(id, pointsIn(effects), ends(effects));
  for (const rule of supplies.rules) {
    if (pointsIn(rule.effects) > 0) count(pointsIn(rule.effects), supplies.of(rule));
  }
  return [...best.values()].reduce((sum, points) => sum + points, state.score);
}

const ends = (effects: readonly Effect[]): boolean => effects.some(({ type }) => type === "end");

/** Works out how often each rule could fire. */
export class Supplies {
  /** Those that could at all. */
  readonly rules: readonly Rule[];
  private readonly now: Situation;
  private readonly known = new Map<Rule, Supply>();
  /** The rules with an effect on each flag and thing. */
  private readonly changers = new Map<string, Rule[]>();

  constructor(now: Situation, prospect: Prospect) {
    this.now = now;
    this.rules = [...now.world.instances.values()].filter((rule) => prospect.fires(rule));
    for (const rule of this.rules) {
      for (const subject of new Set(rule.effects.flatMap(subjectsOf)))
        fileUnder(this.changers, subject, rule);
    }
  }

  of(rule: Rule): Supply {
    const known = this.known.get(rule);
    if (known !== undefined) return known;
    const endless = { id: instanceKey(rule), times: Number.POSITIVE_INFINITY };
    // A rule that helps to renew its own supply has no bound.
    this.known.set(rule, endless);
    const supply = [...this.candidates(rule)].reduce(
      (least, each) => (each.times < least.times ? each : least),
      endless,
    );
    this.known.set(rule, supply);
    return supply;
  }

  private *candidates(rule: Rule): Iterable<Supply> {
    if (ends(rule.effects)) yield ONE_ENDING;
    if (rule.once) yield { id: rule.id, times: 1 };
    if (rule.once || ends(rule.effects)) return;
    for (const wanted of requirementsOf(rule.condition)) yield* this.spoiltBy(rule, wanted);
    for (const thing of new Set(rule.effects.flatMap(idsIn))) {
      if (this.usesUp(rule, thing)) yield this.onStage(thing);
    }
  }

  /** A flag or a lock that it needs one way, and leaves the other. */
  private *spoiltBy(rule: Rule, wanted: Condition): Iterable<Supply> {
    const truth = wanted.type !== "not";
    const fact = wanted.type === "not" ? wanted.condition : wanted;
    const supply = (subject: string, restores: (effect: Effect) => boolean): Supply[] => {
      const last = rule.effects.findLast((effect) => subjectsOf(effect).includes(subject));
      if (last === undefined || restores(last)) return [];
      return [
        this.renewed(`${truth} ${fact.type} ${subject}`, holds(this.now, wanted), subject, (each) =>
          each.effects.some((effect) => subjectsOf(effect).includes(subject) && restores(effect)),
        ),
      ];
    };
    if (fact.type === "flag")
      yield* supply(fact.name, (effect) => effect.type === "set" && effect.value === truth);
    const thing = "thing" in fact && truth ? thingOf(this.now.world, fact.thing) : undefined;
    if (fact.type === "locked" && thing && thing.key === undefined) {
      yield* supply(thing.id, ({ type }) => type !== "open" && type !== "unlock");
    }
    if (
      fact.type === "in" &&
      fact.place === NOWHERE &&
      thing &&
      isA("object", thing.id) &&
      !thing.edible &&
      !thing.drinkable
    ) {
      yield* supply(
        thing.id,
        (effect) =>
          !(
            effect.type === "move" &&
            effect.thing === thing.id &&
            !isA("object", effect.place) &&
            effect.place !== NOWHERE
          ),
      );
    }
  }

  /** Whether it needs the thing on stage, and leaves it off. */
  private usesUp(rule: Rule, thing: Id): boolean {
    const last = rule.effects.findLast((effect) => movesIt(effect, thing));
    if (last === undefined || !needsOnStage(rule, thing)) return false;
    if (last.type === "move") return last.place === NOWHERE;
    // To swap is to use up, if the other thing is offstage until then.
    const other = idsIn(last).find((id) => id !== thing) ?? thing;
    const isSuchSwap = (each: Rule): boolean =>
      needsOnStage(each, thing) &&
      each.effects.every(
        (effect) => !bringsOn(effect, other) || (effect.type === "swap" && movesIt(effect, thing)),
      );
    const bringers = (this.changers.get(other) ?? []).filter((each) =>
      each.effects.some((effect) => bringsOn(effect, other)),
    );
    const returners = (this.changers.get(thing) ?? []).filter(
      (each) => !bringers.includes(each) && each.effects.some((effect) => bringsOn(effect, thing)),
    );
    return (
      placeOf(this.now, other) === NOWHERE &&
      bringers.every(isSuchSwap) &&
      returners.length === 0 &&
      rule.effects.filter((effect) => movesIt(effect, thing)).length === 1
    );
  }

  private onStage(thing: Id): Supply {
    const isThere = placeOf(this.now, thing) !== NOWHERE;
    const renews = (each: Rule): boolean =>
      each.effects.some((effect) => bringsOn(effect, thing)) && !this.usesUp(each, thing);
    return this.renewed(`on stage ${thing}`, isThere, thing, renews);
  }

  private renewed(
    id: string,
    isThere: boolean,
    subject: string,
    renews: (rule: Rule) => boolean,
  ): Supply {
    const renewers = (this.changers.get(subject) ?? []).filter(renews);
    return {
      id,
      times: renewers.reduce((sum, rule) => sum + this.of(rule).times, Number(isThere)),
    };
  }
}

const movesIt = (effect: Effect, thing: Id): boolean =>
  effect.type === "swap"
    ? idsIn(effect).includes(thing)
    : effect.type === "move" && effect.thing === thing;

const bringsOn = (effect: Effect, thing: Id): boolean =>
  movesIt(effect, thing) && !(effect.type === "move" && effect.place === NOWHERE);

/** The things of an `after` were in reach before the action, which may have used them up. */
function needsOnStage({ trigger, patterns, condition }: Rule, thing: Id): boolean {
  const isAsked = requirementsOf(condition).some(
    (part) =>
      "thing" in part &&
      part.thing === thing &&
      (part.type === "in" ? part.place !== NOWHERE : /^(carrying|wearing|near)$/.test(part.type)),
  );
  return (
    isAsked ||
    (trigger === "command" && patterns.every(({ terms }) => thingsIn(terms).includes(thing)))
  );
}
