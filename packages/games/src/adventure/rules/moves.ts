/** The order of a move: the deed or the rule in its place, `after` rules, every-move rules, monsters. */
import { Matcher, type Typed } from "../parser/matcher.ts";
import type { Rule } from "../script/rule.ts";
import { isDark } from "./conditions.ts";
import { attempt, type Deed } from "./deeds.ts";
import type { Draft } from "./draft.ts";
import { fireThoseDue, ruleInPlaceOf, rulesAfter } from "./firing.ts";
import { monstersAct } from "./monsters.ts";
import { lookAround } from "./travel.ts";

/**
 * Makes a whole move. It gives the deed that was done, which is a rule's if one caught the deed
 * that was asked for, or nothing for a refusal. `typed` is the command that asked for it, if any.
 */
export function play(draft: Draft, asked: Deed, typed?: Typed): Deed | undefined {
  const { moves } = draft.state;
  const done = perform(draft, asked, typed);
  if (!draft.isOver && draft.state.moves > moves) monstersAct(draft, `move ${draft.state.moves}`);
  return done;
}

/** All of a move but the monsters' part. */
export const perform = (draft: Draft, asked: Deed, typed?: Typed): Deed | undefined =>
  performAsPlanned(draft, planned(draft, asked, typed));

export function performAsPlanned(draft: Draft, { deed, reactions }: Plan): Deed | undefined {
  const takesMove = !(deed.verb === "rule" && deed.rule.free);
  const isDone = draft.allOrNothing(() => {
    // The move is counted first, so that a win has it in its total.
    if (takesMove) draft.tell({ type: "TimePassed", by: "move" });
    return mindingTheLight(draft, () => attempt(draft, deed));
  });
  if (!isDone) return undefined;
  for (const rules of [reactions, takesMove ? draft.world.everyMoveRules : []]) {
    if (rules.length > 0) mindingTheLight(draft, () => fireThoseDue(draft, rules));
  }
  return deed;
}

export interface Plan {
  readonly deed: Deed;
  /** The `after` rules whose commands fit. */
  readonly reactions: readonly Rule[];
}

export function planned(draft: Draft, asked: Deed, typed?: Typed): Plan {
  const { commandRules, afterRules } = draft.world;
  if (asked.verb === "rule" || (commandRules.isEmpty && afterRules.isEmpty)) {
    return { deed: asked, reactions: [] };
  }
  const matcher = new Matcher(draft, asked, typed);
  const caught = ruleInPlaceOf(draft, matcher);
  if (caught?.among.length === 0)
    return { deed: { verb: "rule", rule: caught.rule }, reactions: [] };
  // Thinking better of eating a stone takes a move, but is no meal.
  const isDeclined =
    asked.verb === "gesture" && (asked.gesture === "eat" || asked.gesture === "drink");
  return { deed: asked, reactions: isDeclined ? [] : rulesAfter(draft, matcher) };
}

/** Makes the change, and then shows the room if light has come, or says so if it has gone. */
function mindingTheLight<Outcome>(draft: Draft, change: () => Outcome): Outcome {
  const [wasDark, start] = [isDark(draft), draft.events.length];
  const outcome = change();
  const shown = draft.events.slice(start).findLast((event) => event.type === "RoomSeen");
  const seemsDark = shown?.scene.dark ?? wasDark;
  if (draft.isOver || isDark(draft) === seemsDark) return outcome;
  if (seemsDark) lookAround(draft, false);
  else draft.tell({ type: "DarknessFell" });
  return outcome;
}
