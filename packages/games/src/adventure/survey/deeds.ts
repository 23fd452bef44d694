import type { AdventureEvent } from "../model/events.ts";
import type { Rule } from "../model/rule.ts";
import type { World } from "../model/world.ts";
import { ruleOf, thingOf } from "../model/world.ts";

/** What a move did, by an id that is the same however it was worded, and wherever that doesn't matter. */
export function deedIn(events: readonly AdventureEvent[], world: World): string | undefined {
  const arrival = events.findLast((event) => event.type === "Went" || event.type === "Transported");
  const rule = events.find(
    (event) => event.type === "RuleFired" && isOwnDoing(ruleOf(world, event.rule)),
  );
  if (arrival && (arrival.type === "Transported" || !rule)) return arrival.to;
  if (rule?.type === "RuleFired") return rule.rule;
  const action = events.findLast(({ type }) => HANDLINGS.has(type));
  if (action?.type === "Put") return `put in ${action.place}`;
  if (action && "monster" in action) return `${action.type} ${action.monster}`;
  return action && "thing" in action
    ? `${action.type} ${thingOf(world, action.thing ?? "").name}`
    : undefined;
}

const HANDLINGS: ReadonlySet<AdventureEvent["type"]> = new Set([
  ...(["Taken", "Put", "Opened", "Closed", "Locked", "Unlocked", "Switched"] as const),
  ...(["Dressed", "Consumed", "Entered", "Exited", "Struck", "MonsterLeft"] as const),
]);

/** Whether the player set it off, and it changes more than the score. */
const isOwnDoing = ({ trigger, effects, once }: Rule): boolean =>
  trigger !== "move" && (once || effects.some(({ type }) => type !== "score"));
