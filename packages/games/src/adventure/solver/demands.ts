import { ALWAYS, requirementsOf } from "../script/condition.ts";
import type { Rule } from "../script/rule.ts";
import type { Id } from "../world/ids.ts";
import type { Choice, Goal } from "../world/world.ts";

const NONE: readonly Id[] = [];

/** The objects that a choice's condition asks the player to carry. */
export const needsOf = ({ passable }: Choice): readonly Id[] =>
  passable === ALWAYS
    ? NONE
    : requirementsOf(passable).flatMap((part) => (part.type === "carrying" ? part.thing : []));

/** The most weight that it lets through, if it has a limit. */
export const loadLimitOf = ({ passable }: Choice): number | undefined =>
  passable === ALWAYS
    ? undefined
    : requirementsOf(passable).find((part) => part.type === "load")?.most;

export const isWinning = ({ effects }: Goal | Rule): boolean =>
  effects.some((effect) => effect.type === "end" && effect.ending === "win");
