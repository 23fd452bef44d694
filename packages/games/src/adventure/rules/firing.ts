/** When a world's own rules fire. */
import * as HashSet from "effect/HashSet";
import type { Fit, Matcher } from "../parser/matcher.ts";
import type { Pattern, Rule } from "../script/rule.ts";
import type { Situation } from "../state.ts";
import { holds } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { applyAll } from "./effects.ts";

export const mayFire = (now: Situation, { id, once, condition }: Rule): boolean =>
  !(once && HashSet.has(now.state.spent, id)) && holds(now, condition);

/** A rule rolls once for each move, so asking again, or after an undo, gives the same answer. */
const isLucky = ({ context, state }: Draft, { id, chance }: Rule): boolean =>
  chance === 1 || context.chance(`${id}, move ${state.moves}`).fraction() < chance;

export const isDue = (draft: Draft, rule: Rule): boolean =>
  !draft.isOver && mayFire(draft, rule) && isLucky(draft, rule);

export interface Caught extends Fit {
  readonly rule: Rule;
}

/** The first rule in the file that takes the place of what was asked for. */
export function ruleInPlaceOf(
  draft: Draft,
  matcher: Matcher,
  isEligible: (pattern: Pattern) => boolean = () => true,
): Caught | undefined {
  for (const { rule, pattern } of matcher.candidatesIn(draft.world.commandRules)) {
    const fit = isEligible(pattern) && isDue(draft, rule) ? matcher.fit(pattern) : undefined;
    if (fit !== undefined) return { ...fit, rule };
  }
  return undefined;
}

/** Ask before the action, which may put its things out of reach. Their `if` is for afterwards. */
export function rulesAfter({ world }: Situation, matcher: Matcher): Rule[] {
  const fitting = matcher
    .candidatesIn(world.afterRules)
    .filter(({ pattern }) => matcher.fit(pattern)?.among.length === 0);
  return [...new Set(fitting.map(({ rule }) => rule))];
}

export function fire(draft: Draft, rule: Rule): true {
  draft.tell({ type: "RuleFired", rule: rule.id });
  applyAll(draft, rule.effects, rule.id);
  return true;
}

/** Each sees what those before it did, and an ending stops the rest. */
export function fireThoseDue(draft: Draft, rules: readonly Rule[]): void {
  for (const rule of rules) if (isDue(draft, rule)) fire(draft, rule);
}
