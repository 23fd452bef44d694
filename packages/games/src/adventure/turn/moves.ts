/** The order of a move: the action or the rule in its place, `after` rules, every-move rules, the others, a menu. */

import { type Action, withTool } from "../actions/verb.ts";
import { whatFollows } from "../language/follows.ts";
import type { Fit } from "../language/rule-query.ts";
import { RuleQuery } from "../language/rule-query.ts";
import type { Draft } from "../model/draft.ts";
import { isDark, seesRoom } from "../model/holds.ts";
import type { Rule } from "../model/rule.ts";
import { withNumbers } from "../model/rule.ts";
import { inFileOrder } from "../model/rule-index.ts";
import type { Situation } from "../model/state.ts";
import { lookAround } from "../rules/arrival.ts";
import { fire, fireThoseDue } from "../rules/firing.ts";
import { closeMenu, showMenu } from "../rules/menus.ts";
import type { Movers } from "./monsters.ts";
import { othersAct } from "./monsters.ts";

/** What is about to be done. */
export type Plan =
  | { readonly rule: Rule }
  /** `reactions` are the `after` rules whose commands fit. */
  | { readonly action: Action; readonly reactions: readonly Rule[] };

export function planFor(
  draft: Draft,
  asked: Action,
  queryFor: (now: Situation, action: Action) => RuleQuery,
): Plan {
  const { commandRules, afterRules } = draft.world;
  const action = withTool(draft, asked);
  if (commandRules.isEmpty && afterRules.isEmpty) return { action, reactions: [] };
  const query = queryFor(draft, action);
  const caught = query.ruleInPlace(draft);
  if (caught?.doubt.length === 0) return { rule: caught.rule };
  const isFollowed = ({ group: { pattern } }: Fit): boolean => {
    // A `*` stands for no verb that takes no move.
    if (!action.verb.isMove && pattern.terms[0]?.type !== "word") return false;
    const isNamed = whatFollows(draft, pattern) === "named";
    return !isNamed || RuleQuery.forAction(draft, action).fit(pattern) !== undefined;
  };
  const fits = action.verb.isDeclined ? [] : query.fitsAfter().filter(isFollowed);
  const rules = fits.flatMap(({ group, numbers }) =>
    group.rules.map((rule) => withNumbers(rule, numbers)),
  );
  return { action, reactions: onceEach(rules) };
}

/** In the order of the file. A rule follows an action once, however many of its commands fit. */
export const onceEach = (rules: readonly Rule[]): Rule[] =>
  [...new Map(rules.toReversed().map((rule) => [rule.id, rule])).values()].sort(inFileOrder);

/** Says whether it was done, and not refused. A search may leave some of the others standing. */
export function makeMove(draft: Draft, plan: Plan, others?: Movers): boolean {
  closeMenu(draft);
  const takesMove = "rule" in plan ? !plan.rule.free : plan.action.verb.isMove;
  const isDone = draft.allOrNothing(() => {
    // The move is counted first, so that a win has it in its total.
    if (takesMove) draft.tell({ type: "TimePassed", by: "move" });
    return mindingTheLight(draft, () =>
      "rule" in plan ? fire(draft, plan.rule) : plan.action.verb.perform(draft, plan.action),
    );
  });
  if (!isDone) return false;
  for (const rules of [
    "rule" in plan ? [] : plan.reactions,
    takesMove ? draft.world.everyMoveRules : [],
  ]) {
    if (rules.length > 0) mindingTheLight(draft, () => fireThoseDue(draft, rules));
  }
  if (takesMove && !draft.isOver) othersAct(draft, `move ${draft.state.moves}`, others);
  const { menuToShow } = draft;
  draft.menuToShow = undefined;
  if (menuToShow !== undefined) showMenu(draft, menuToShow);
  return true;
}

/** Makes the change, and then shows the room if light has come, or says so if it has gone. */
function mindingTheLight<Value>(draft: Draft, change: () => Value): Value {
  const wasDark = !seesRoom(draft);
  const start = draft.events.length;
  const value = change();
  const shown = draft.events.slice(start).findLast((event) => event.type === "RoomSeen");
  const seemsDark = shown?.scene.dark ?? wasDark;
  if (draft.isOver || seesRoom(draft) !== seemsDark) return value;
  if (seemsDark) lookAround(draft, false);
  else if (isDark(draft)) draft.tell({ type: "DarknessFell" });
  return value;
}
