/**
 * A rule that catches a number stands for a billion. But conditions only compare a counter with
 * fixed values, so one number from each stretch between those does all that any of them could.
 */

import { compare, factsIn, requirementsOf } from "../model/condition.ts";
import type { Pattern, Rule, Setting, Terms } from "../model/rule.ts";
import { asWord, countersIn, withNumbers } from "../model/rule.ts";
import { MOST } from "../model/values.ts";
import type { World } from "../model/world.ts";
import { fileUnder } from "../model/world.ts";
import { conditionsIn } from "../model/world-conditions.ts";

export interface RulesToTry {
  /** Every instance of every rule, and of one that catches numbers a copy for each that is tried. */
  readonly rules: readonly Rule[];
  /** Not if a caught number is added to, or if there are too many to try. */
  readonly areAll: boolean;
}

const MOST_SETTINGS = 1000;
/** Where sums are done, the small numbers are tried as well. */
const SMALL_NUMBERS = Array.from({ length: 11 }, (_, number) => number);

export function rulesToTry(world: World): RulesToTry {
  const all = [...world.instances.values()];
  if (!all.some(catchesNumber)) return { rules: all, areAll: true };
  const trials = new NumberTrials(world, all);
  const rules = all.flatMap((rule) => (catchesNumber(rule) ? trials.copiesOf(rule) : rule));
  return { rules, areAll: trials.areAll };
}

const catchesNumber = ({ patterns }: Rule): boolean =>
  patterns.some(({ terms }) => terms.some(({ type }) => type === "number"));

class NumberTrials {
  areAll = true;
  private readonly edges = new Map<string, number[]>();
  private readonly summed: ReadonlySet<string>;
  /** Rules that share a command must go on sharing it. */
  private readonly patterns = new Map<Pattern, Map<string, Pattern>>();

  constructor(world: World, rules: readonly Rule[]) {
    for (const fact of [...new Set(conditionsIn(world))].flatMap(factsIn)) {
      if (fact.type !== "counter") continue;
      for (const step of [0, 1, -1]) fileUnder(this.edges, fact.name, fact.value + step);
    }
    const effects = rules.flatMap((rule) => rule.effects);
    this.summed = new Set(effects.flatMap((effect) => (effect.type === "add" ? effect.name : [])));
  }

  copiesOf(rule: Rule): Rule[] {
    return rule.patterns.flatMap((pattern) =>
      this.settingsFor(rule, pattern).map((numbers) => ({
        ...withNumbers(rule, numbers),
        patterns: [this.withDigits(pattern, numbers)],
        effects: [
          ...numbers.map((number) => ({ type: "set" as const, ...number })),
          ...rule.effects,
        ],
      })),
    );
  }

  private settingsFor(rule: Rule, { terms }: Pattern): Setting[][] {
    let settings: Setting[][] = [[]];
    for (const name of countersIn(terms)) {
      const values = this.valuesFor(rule, name);
      settings = settings.flatMap((sofar) => values.map((value) => [...sofar, { name, value }]));
      this.areAll &&= settings.length <= MOST_SETTINGS;
      settings = settings.slice(0, MOST_SETTINGS);
    }
    return settings;
  }

  private valuesFor({ condition }: Rule, name: string): number[] {
    const bounds = requirementsOf(condition).flatMap((part) =>
      part.type === "counter" && part.name === name ? part : [],
    );
    const exact = bounds.find(({ comparison }) => comparison === "=");
    if (exact !== undefined) return [exact.value];
    const isSummed = this.summed.has(name);
    this.areAll &&= !isSummed;
    const values = new Set([...(this.edges.get(name) ?? []), ...(isSummed ? SMALL_NUMBERS : [0])]);
    return [...values]
      .filter((value) => value >= 0 && value <= MOST)
      .filter((value) => bounds.every((bound) => compare(value, bound.comparison, bound.value)))
      .slice(0, MOST_SETTINGS + 1);
  }

  private withDigits(origin: Pattern, numbers: readonly Setting[]): Pattern {
    if (numbers.length === 0) return origin;
    const blanks = origin.terms.filter(({ type }) => type === "number");
    const inDigits = (terms: Terms): Terms =>
      terms.map((term) =>
        term.type === "number" ? asWord(String(numbers[blanks.indexOf(term)]?.value)) : term,
      );
    const known = this.patterns.get(origin) ?? new Map<string, Pattern>();
    const key = JSON.stringify(numbers);
    const pattern = known.get(key) ?? {
      terms: inDigits(origin.terms),
      paraphrases: origin.paraphrases.map(inDigits),
      origin,
    };
    this.patterns.set(origin, known.set(key, pattern));
    return pattern;
  }
}

/** For each choice, the rules that open its menu. */
export function openersAmong(rules: readonly Rule[]): Map<Rule, Rule[]> {
  const openers = new Map<Rule, Rule[]>();
  for (const rule of rules) for (const choice of rule.menu) fileUnder(openers, choice, rule);
  return openers;
}
