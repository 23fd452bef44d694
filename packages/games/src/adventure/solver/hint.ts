import * as Equal from "effect/Equal";
import type { EventOf } from "../model/events.ts";
import { type AdventureState, initial, withoutQuestion } from "../model/state.ts";
import { make } from "./moves.ts";
import { Possibilities } from "./possibilities.ts";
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

export function hint(
  state: AdventureState,
  context: SolverContext,
): EventOf<"Hinted" | "HintFailed"> {
  const kept = restOfPlan(state, context);
  if (kept !== undefined) return hinted(kept);
  return solve(state, context, HINT_BUDGET).match(hinted, (reason) => ({
    type: "HintFailed",
    reason: failureOf(reason, state, context),
  }));
}

/** True only with the proof that `hint` would give. It is quicker, since any sign of a win will do. */
export function isProvedLost(state: AdventureState, context: SolverContext): boolean {
  if (restOfPlan(state, context) !== undefined) return false;
  const verdict = solve(state, context, { ...HINT_BUDGET, finishing: 0 });
  return verdict.isErr() && failureOf(verdict.error, state, context) === "unwinnable";
}

const hinted = ([first = "wait", ...rest]: readonly string[]): EventOf<"Hinted"> => ({
  type: "Hinted",
  plan: [first, ...rest],
});

function failureOf(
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
    case "unproved":
      return reason;
  }
}

/** Whether a game that can't be won is known to have been so before any move of the player's. */
function wasNeverWinnable(now: AdventureState, context: SolverContext): boolean {
  const state = initial(context);
  // A free rule changes things without a move, so the count of moves can't tell.
  const pieces = [
    "moves",
    "ticks",
    "room",
    "places",
    "openings",
    "variables",
    "spent",
    "within",
  ] as const;
  if (pieces.every((piece) => Equal.equals(now[piece], state[piece]))) return true;
  const { meter, world } = new Simulator(context);
  const reason = (): boolean => new Possibilities({ world, state }, { meter }).canWin;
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
      if (linesWin(simulator, withoutQuestion(state), rest)) return rest;
    }
    return undefined;
  });
}

function linesWin(
  simulator: Simulator,
  state: AdventureState,
  commands: readonly string[],
): boolean {
  const draft = simulator.draft(state);
  for (const command of commands) {
    if (draft.isOver || !make(draft, { type: "line", line: command }, simulator.meter))
      return false;
  }
  return draft.state.ending === "win";
}
