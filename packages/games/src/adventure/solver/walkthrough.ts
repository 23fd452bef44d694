import { chanceFrom } from "@ludolog/core";
import type { Result } from "neverthrow";
import { evolve } from "../model/evolve.ts";
import { type AdventureState, initial, withoutQuestion } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { start } from "../turn/decide.ts";
import { HINT_BUDGET } from "./hint.ts";
import { STEPS } from "./meter.ts";
import { type NoWalkthrough, type SolverContext, solve } from "./solve.ts";

/** The commands that win a new game of this world with this seed, if the work of so many states finds them. */
export function walkthrough(
  world: World,
  seed: number,
  states: number,
): Result<string[], NoWalkthrough> {
  const context = { content: world, options: { realtime: null }, chance: chanceFrom(seed) };
  return walkthroughFrom(opening(context), context, states);
}

/** Where a new game stands before its first command. */
export function opening(context: SolverContext): AdventureState {
  const unstarted = initial(context);
  return start(unstarted, context).reduce((next, event) => evolve(next, event, context), unstarted);
}

/** The same, from any position. */
export function walkthroughFrom(
  state: AdventureState,
  context: SolverContext,
  states: number,
): Result<string[], NoWalkthrough> {
  const search = states * STEPS.state;
  // The reasoning is that of `world check`, and grows only with the size of the world.
  const reasoning = Number.POSITIVE_INFINITY;
  const finishing = search + HINT_BUDGET.finishing;
  return solve(withoutQuestion(state), context, { reasoning, search, finishing });
}
