import type { AdventureEvent, EventOf } from "../events.ts";
import { obey } from "../rules/decide.ts";
import { inScope } from "../rules/senses.ts";
import { type AdventureState, initial, withoutQuestion } from "../state.ts";
import { STEPS } from "./meter.ts";
import { possibilities } from "./possibilities.ts";
import { Simulator } from "./simulator.ts";
import { type Budget, type NoWalkthrough, type SolverContext, solve } from "./solve.ts";

/** All of it, with the steps for the last plan, takes about a second and a half. */
export const HINT_BUDGET: Budget = {
  reasoning: 2_000_000,
  search: 7_000_000,
  finishing: 3_000_000,
};
const STEPS_FOR_LAST_PLAN = 2_000_000;
/** How many moves a player may spend on other things and still be on the last hint's plan. */
const MOST_IDLE_MOVES = 20;

export function hint(state: AdventureState, context: SolverContext): AdventureEvent[] {
  const kept = restOfPlan(state, context);
  if (kept !== undefined) return [hinted(kept)];
  return [
    solve(state, context, HINT_BUDGET).match(hinted, (reason) => ({
      type: "HintFailed",
      reason: explained(reason, state, context),
    })),
  ];
}

const hinted = ([first = "wait", ...rest]: readonly string[]): AdventureEvent => ({
  type: "Hinted",
  plan: [first, ...rest],
});

function explained(
  reason: NoWalkthrough,
  state: AdventureState,
  context: SolverContext,
): EventOf<"HintFailed">["reason"] {
  switch (reason) {
    case "unwinnable":
      return wasNeverWinnable(state, context) ? "neverWinnable" : "unwinnable";
    case "unwinnableWithSeed":
      return "unwinnable";
    case "outOfBudget":
      return "outOfBudget";
  }
}

/** Whether a game that can't be won is known to have been so before any move of the player's. */
function wasNeverWinnable({ moves, ticks }: AdventureState, context: SolverContext): boolean {
  const state = initial(context);
  if (moves === state.moves && ticks === 0) return true;
  const { meter, world } = new Simulator(context);
  const reason = (): boolean => possibilities({ world, state }, { meter }).canWin;
  return meter.within(HINT_BUDGET.reasoning, reason) === false;
}

/** Two searches may favour opposite routes, so hints keep to one plan for as long as it wins. */
function restOfPlan(state: AdventureState, context: SolverContext): readonly string[] | undefined {
  if (state.plan === undefined) return undefined;
  const { move, commands } = state.plan;
  const spent = Math.min(state.moves - move, commands.length - 1);
  const simulator = new Simulator(context);
  return simulator.meter.within(STEPS_FOR_LAST_PLAN, () => {
    for (let done = spent; done >= Math.max(spent - MOST_IDLE_MOVES, 0); done--) {
      const rest = commands.slice(done);
      if (wins(simulator, withoutQuestion(state), rest)) return rest;
    }
    return undefined;
  });
}

function wins(simulator: Simulator, state: AdventureState, commands: readonly string[]): boolean {
  const draft = simulator.draft(state);
  for (const command of commands) {
    const { moves } = draft.state;
    simulator.meter.spend(STEPS.reading * (1 + inScope(draft).length));
    if (draft.isOver || obey(draft, command).state.moves === moves) return false;
  }
  return draft.state.ending === "win";
}
