import { shortcutFor } from "../parser/shortcuts.ts";
import { isNear } from "../rules/conditions.ts";
import { obey } from "../rules/decide.ts";
import type { Deed } from "../rules/deeds.ts";
import type { Draft } from "../rules/draft.ts";
import { mayFire } from "../rules/firing.ts";
import { play } from "../rules/moves.ts";
import { inScope, isWithinReach } from "../rules/senses.ts";
import { commandsOf } from "../script/commands.ts";
import { thingsIn } from "../script/rule.ts";
import { isWorn, type Situation } from "../state.ts";
import { thingOf } from "../world/world.ts";
import { eachDeed } from "./candidates.ts";
import { type Meter, STEPS } from "./meter.ts";

/** A built-in deed, or a line to type, since only the parser knows which rule a line would fire. */
export type Try = Deed | { readonly verb: "type"; readonly line: string };

/** Says whether it came to anything. */
export function make(draft: Draft, attempt: Try, meter: Meter): boolean {
  if (attempt.verb !== "type")
    return isWithinReach(draft, attempt) && play(draft, attempt) !== undefined;
  meter.spend(STEPS.reading * (1 + inScope(draft).length));
  const start = draft.events.length;
  obey(draft, attempt.line);
  return draft.events
    .slice(start)
    .some(({ type }) => type === "TimePassed" || type === "RuleFired");
}

/** The usual deeds, those that only a rule could make matter, and each rule's own commands. */
export function* scriptedTries(now: Situation, meter: Meter): Iterable<Try> {
  const { world } = now;
  const lines = new Set<string>();
  meter.spend(world.rules.size);
  for (const rule of world.rules.values()) {
    const isInReach = rule.patterns.some((pattern) =>
      thingsIn(pattern).every((id) => isNear(now, id)),
    );
    // An `after` rule's condition is about what its action will have done.
    if (
      rule.effects.length === 0 ||
      !isInReach ||
      (rule.trigger === "command" && !mayFire(now, rule))
    )
      continue;
    for (const line of commandsOf(world, rule)) if (!shortcutFor(line)) lines.add(line);
  }
  for (const line of lines) yield { verb: "type", line };
  for (const thing of inScope(now)) {
    const { clothing, edible, drinkable, key } = thingOf(world, thing);
    if (clothing !== undefined) yield { verb: isWorn(now, thing) ? "remove" : "wear", thing };
    if (edible) yield { verb: "eat", thing };
    if (drinkable) yield { verb: "drink", thing };
    if (key !== undefined) yield { verb: "lock", thing };
  }
  yield* eachDeed(now);
}
