import { chanceFrom } from "@ludolog/core";
import type { Result } from "neverthrow";
import { start } from "../rules/decide.ts";
import { evolve, initial } from "../state.ts";
import type { World } from "../world/world.ts";
import { type NoWalkthrough, solve } from "./solve.ts";

/** The commands that win a new game of this world with this seed. */
export function walkthrough(
  world: World,
  seed: number,
  budget: number,
): Result<string[], NoWalkthrough> {
  const context = { content: world, options: { realtime: null }, chance: chanceFrom(seed) };
  const unstarted = initial(context);
  const state = start(unstarted, context).reduce(
    (next, event) => evolve(next, event, context),
    unstarted,
  );
  return solve(state, context, budget);
}
