import type { Draft } from "../model/draft.ts";
import type { Rule } from "../model/rule.ts";
import { rollsOf } from "../model/state.ts";
import { applyAll, setVariable } from "./effects.ts";

/** The roll is named by the move and the tries made in it, so an undo can't roll again. */
export function isLucky(draft: Draft, { id, chance, luck }: Rule): boolean {
  if (chance === 1) return true;
  const moment = `move ${draft.state.moves}, try ${rollsOf(draft, id)}`;
  draft.rolled.push(id);
  return draft.context.chance(`${luck}, ${moment}`).fraction() < chance;
}

export const isDue = (draft: Draft, rule: Rule): boolean =>
  !draft.isOver && draft.mayFire(rule) && isLucky(draft, rule);

/** If what the player does takes no move, the next try must not repeat its rolls. */
export function countingRolls<Value>(draft: Draft, work: () => Value): Value {
  const { moves } = draft.state;
  draft.rolled.length = 0;
  const value = work();
  if (draft.state.moves === moves && !draft.isOver) {
    for (const rule of new Set(draft.rolled)) draft.tell({ type: "RuleRolled", rule });
  }
  return value;
}

export function fire(draft: Draft, rule: Rule): true {
  const { id, caught, numbers = [], menu } = rule;
  for (const { name, value } of numbers) setVariable(draft, name, value);
  draft.tell({ type: "RuleFired", rule: id, ...(caught.length > 0 && { caught }) });
  if (menu.length > 0) draft.menuToShow = rule;
  applyAll(draft, rule.effects, id);
  return true;
}

/** Each sees what those before it did, and an ending stops the rest. */
export function fireThoseDue(draft: Draft, rules: readonly Rule[]): void {
  for (const rule of rules) if (isDue(draft, rule)) fire(draft, rule);
}
