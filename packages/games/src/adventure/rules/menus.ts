/** A menu is open from the end of the move in which its rule fires until the next command. */

import type { Draft } from "../model/draft.ts";
import type { Id } from "../model/ids.ts";
import type { Rule } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import { instanceOf, ruleOf } from "../model/world.ts";

export function showMenu(draft: Draft, { id, caught, menu }: Rule): true {
  const choices = menu.filter((choice) => draft.mayFire(choice)).map((choice) => choice.id);
  if (choices.length === 0 || draft.isOver) return true;
  return draft.tell({ type: "MenuShown", rule: id, ...(caught.length > 0 && { caught }), choices });
}

export function closeMenu(draft: Draft): void {
  if (draft.state.menu !== undefined) draft.tell({ type: "MenuClosed" });
}

/** Whether a menu is open that another move would lose. That of an every-move rule may come back. */
export const mustChoose = ({ world, state: { menu } }: Situation): boolean =>
  menu !== undefined && ruleOf(world, menu.rule).trigger !== "move";

/** In the order of their numbers. */
export function choicesOnOffer({ world, state: { menu } }: Situation): Rule[] {
  return menu?.choices.map((id) => instanceOf(world, { id, caught: menu.caught })) ?? [];
}

/** Nobody walks off in the middle of their own menu. */
export const isAwaitingChoice = (draft: Draft, monster: Id): boolean =>
  (draft.menuToShow ?? choicesOnOffer(draft)[0])?.speakers.includes(monster) ?? false;
