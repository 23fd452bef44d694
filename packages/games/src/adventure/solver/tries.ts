import { isNear } from "../rules/conditions.ts";
import { obey } from "../rules/decide.ts";
import type { Deed } from "../rules/deeds.ts";
import type { Draft } from "../rules/draft.ts";
import { isDue } from "../rules/firing.ts";
import { monstersAct } from "../rules/monsters.ts";
import { type Plan, performAsPlanned, planned } from "../rules/moves.ts";
import { inScope, isWithinReach } from "../rules/senses.ts";
import { type Pattern, type Rule, thingsIn } from "../script/rule.ts";
import type { Situation } from "../state.ts";
import { type Meter, STEPS } from "./meter.ts";

export type Try =
  | Deed
  | { readonly verb: "type"; readonly line: string }
  /**
   * A deed, put in words that these `after` rules fit too. With no deed, it is any move that does
   * nothing else. There may be no such words.
   */
  | { readonly verb: "provoke"; readonly deed: Deed | undefined; readonly rules: readonly Rule[] };

const IDLING: Plan = { deed: { verb: "gesture", gesture: "wait" }, reactions: [] };

export const isInReach = (now: Situation, pattern: Pattern): boolean =>
  thingsIn(pattern).every((id) => isNear(now, id));

/** Says whether it came to anything. Monsters always move after a line that is typed. */
export function make(draft: Draft, attempt: Try, meter: Meter, monstersMove = true): boolean {
  if (attempt.verb === "type") return type(draft, attempt.line, meter);
  const { moves } = draft.state;
  const plan = planFor(draft, attempt);
  if (plan === undefined || performAsPlanned(draft, plan) === undefined) return false;
  const hasTakenTime = !draft.isOver && draft.state.moves > moves;
  if (monstersMove && hasTakenTime) monstersAct(draft, `move ${draft.state.moves}`);
  return true;
}

function type(draft: Draft, line: string, meter: Meter): boolean {
  meter.spend(STEPS.reading * (1 + inScope(draft).length));
  const start = draft.events.length;
  obey(draft, line);
  return draft.events
    .slice(start)
    .some(({ type }) => type === "TimePassed" || type === "RuleFired");
}

function planFor(draft: Draft, attempt: Exclude<Try, { verb: "type" }>): Plan | undefined {
  if (attempt.verb === "provoke") {
    const plan = attempt.deed ? planFor(draft, attempt.deed) : IDLING;
    if (plan === undefined || plan.deed.verb === "rule") return undefined;
    const reactions = [...new Set([...plan.reactions, ...attempt.rules])];
    return { deed: plan.deed, reactions: reactions.sort((a, b) => a.number - b.number) };
  }
  const isPossible =
    attempt.verb === "rule"
      ? isDue(draft, attempt.rule) && attempt.rule.patterns.some((each) => isInReach(draft, each))
      : isWithinReach(draft, attempt);
  return isPossible ? planned(draft, attempt) : undefined;
}
