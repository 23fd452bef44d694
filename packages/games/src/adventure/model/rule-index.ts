/** Keeps the rules so that a turn looks at only a few of many. */

import { requirementsOf } from "./condition.ts";
import type { Id } from "./ids.ts";
import {
  countersIn,
  instanceKey,
  type Pattern,
  type Rule,
  type Terms,
  thingsIn,
  wordsIn,
} from "./rule.ts";
import { type Situation, variableOf } from "./state.ts";
import type { World } from "./world.ts";
import { fileUnder } from "./world.ts";

const NO_CLUE = "";

/** Files each pattern under its rarest word or thing. */
export class RuleIndex {
  readonly groups: readonly RuleGroup[];
  private readonly byClue = new Map<string, RuleGroup[]>();
  private readonly byVerb = new Map<string, RuleGroup[]>();

  constructor(rules: readonly Rule[]) {
    this.groups = groupsOf(rules);

    const forms = this.groups.flatMap((group) =>
      formsOf(group.pattern).map((terms) => ({ group, clues: cluesIn(terms) })),
    );
    const counts = new Map<string, number>();
    const count = (clue: string): number => counts.get(clue) ?? 0;
    for (const clue of forms.flatMap(({ clues }) => clues)) counts.set(clue, count(clue) + 1);
    for (const { group, clues } of forms) {
      fileUnder(this.byVerb, clues[0] ?? NO_CLUE, group);
      const [rarest = NO_CLUE] = clues.sort((a, b) => count(a) - count(b));
      fileUnder(this.byClue, rarest, group);
    }
  }

  get isEmpty(): boolean {
    return this.groups.length === 0;
  }

  /** Every group whose pattern has no word or thing but these, and some others. */
  find(clues: Iterable<string>): RuleGroup[] {
    const found = new Set(this.byClue.get(NO_CLUE));
    for (const clue of clues) for (const group of this.byClue.get(clue) ?? []) found.add(group);
    return [...found];
  }

  /** Every group whose pattern has one of these as its first word. */
  startingWith(words: Iterable<string>): Set<RuleGroup> {
    return new Set([...words].flatMap((word) => this.byVerb.get(word) ?? []));
  }
}

export function groupsOf(rules: readonly Rule[]): RuleGroup[] {
  const groups = new Map<Pattern, RuleGroup>();
  for (const rule of rules) {
    for (const pattern of rule.patterns) {
      const group = groups.get(pattern) ?? new RuleGroup(pattern);
      groups.set(pattern, group.add(rule));
    }
  }
  return [...groups.values()];
}

export const formsOf = ({ terms, paraphrases }: Pattern): Terms[] => [terms, ...paraphrases];

export const cluesIn = (terms: Terms): string[] => [...wordsIn(terms), ...thingsIn(terms)];

/** Rules, filed by the room or the counter's value that each is for. */
export class RuleList {
  /** In the order of the file. */
  readonly rules: Rule[] = [];
  private readonly byGate = new Map<string, Rule[]>();
  private readonly counters = new Set<string>();

  add(rule: Rule): this {
    if (this.rules.at(-1) === rule) return this;
    this.rules.push(rule);
    fileUnder(this.byGate, this.gateOf(rule), rule);
    return this;
  }

  /** In the order of the file: every rule whose `if` holds, and some others. */
  candidates(now: Situation): readonly Rule[] {
    if (this.rules.length === 1) return this.rules;
    const counts = [...this.counters].map((name) => `${name} = ${variableOf(now, name)}`);
    const [first = [], ...others] = [NO_CLUE, now.state.room, ...counts]
      .map((gate) => this.byGate.get(gate))
      .filter((rules) => rules !== undefined);
    return others.length === 0 ? first : first.concat(...others).sort(inFileOrder);
  }

  private gateOf({ condition, patterns }: Rule): string {
    const parts = requirementsOf(condition);
    // Its `if` sees the number that is typed, and not the one that the counter has.
    const typed = patterns.flatMap(({ terms }) => countersIn(terms));
    for (const part of parts) {
      if (part.type !== "counter" || part.comparison !== "=" || typed.includes(part.name)) continue;
      this.counters.add(part.name);
      return `${part.name} = ${part.value}`;
    }
    return parts.find((part) => part.type === "at")?.room ?? NO_CLUE;
  }
}

/** The rules that share a command. */
export class RuleGroup extends RuleList {
  readonly pattern: Pattern;

  constructor(pattern: Pattern) {
    super();
    this.pattern = pattern;
  }
}

export const inFileOrder = (a: Rule, b: Rule): number => a.number - b.number;

/** All that a world keeps of its rules. `all` has every instance, in the order of the file. */
export function indexRules(
  all: readonly Rule[],
): Pick<World, "rules" | "instances" | "commandRules" | "afterRules" | "everyMoveRules"> {
  const rules = new Map<Id, Rule>();
  for (const rule of all) if (!rules.has(rule.id)) rules.set(rule.id, rule);
  const triggeredBy = (trigger: Rule["trigger"]): Rule[] =>
    all.filter((rule) => rule.trigger === trigger);
  return {
    rules,
    instances: new Map(all.map((rule) => [instanceKey(rule), rule])),
    commandRules: new RuleIndex(triggeredBy("command")),
    afterRules: new RuleIndex(triggeredBy("after")),
    everyMoveRules: triggeredBy("move"),
  };
}
