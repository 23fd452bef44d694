import type { Context } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import type { AdventureEvent, EventOf } from "../events.ts";
import type { AdventureOptions } from "../options.ts";
import { obey } from "../rules/decide.ts";
import { play } from "../rules/deeds.ts";
import { Draft, type Table } from "../rules/draft.ts";
import { type AdventureState, initial, withoutQuestion } from "../state.ts";
import type { World } from "../world/world.ts";
import { phrase } from "./phrase.ts";
import { possibilities } from "./possibilities.ts";
import { type Finding, Search } from "./search.ts";
import { stakesOf } from "./stakes.ts";
import { tidy } from "./tidy.ts";

/** In states reached. */
const HINT_BUDGET = 50_000;
/** How many moves a player may spend on other things and still be on the last hint's plan. */
const MOST_IDLE_MOVES = 20;

export type NoWalkthrough = Exclude<EventOf<"HintFailed">["reason"], "neverWinnable">;
type SolverContext = Context<World, AdventureOptions>;

/** The commands that win from here. It says `unwinnable` only when that is proved. */
export function solve(
  state: AdventureState,
  context: SolverContext,
  budget: number,
): Result<string[], NoWalkthrough> {
  if (state.ending !== undefined) return state.ending === "win" ? ok([]) : err("unwinnable");
  const finding = find(state, context, budget);
  if (finding.type !== "won") {
    return err(finding.type === "exhausted" ? "unwinnable" : finding.type);
  }
  const draft = new Draft(state, context);
  return ok(
    tidy(state, context, finding.deeds).map((deed) => {
      const command = phrase(draft, deed);
      play(draft, deed);
      return command;
    }),
  );
}

function find(state: AdventureState, context: SolverContext, budget: number): Finding {
  const now = { world: context.content, state };
  const possible = possibilities(now);
  if (!possible.canWin) return { type: "exhausted" };
  const stakes = stakesOf(now);
  const frozen = new Search(context, stakes, "frozen");
  if (stakes.meddling === "nothing") {
    // Leaving side tracks out usually wins far sooner, but failing that way proves nothing.
    const wanted = possible.essential(stakes.wanted);
    const rough = new Search(context, { ...stakes, wanted }, "rough");
    const finding = rough.from(state, Math.floor(budget / 2));
    return finding.type === "won" ? finding : frozen.from(state, budget - rough.states);
  }
  if (stakes.meddling === "wounds") {
    // Wounds never help, so what can't be won without them can't be won at all.
    const finding = frozen.from(state, Math.floor(budget / 2));
    if (finding.type === "exhausted") return finding;
  }
  const finding = new Search(context, stakes, "live").from(state, budget - frozen.states);
  // In real time the monsters also move between moves, which the search has not tried.
  const isProof = context.options.realtime === null;
  return finding.type === "exhausted" && !isProof ? { type: "outOfBudget" } : finding;
}

export function hint(state: AdventureState, context: SolverContext): AdventureEvent[] {
  const kept = restOfPlan(state, context);
  return [
    (kept ? ok(kept) : solve(state, context, HINT_BUDGET)).match<AdventureEvent>(
      ([first = "wait", ...rest]) => ({ type: "Hinted", plan: [first, ...rest] }),
      (reason) => ({
        type: "HintFailed",
        reason:
          reason === "unwinnable" && wasNeverWinnable(state, context) ? "neverWinnable" : reason,
      }),
    ),
  ];
}

/** Whether a game that can't be won was so before any move of the player's. */
function wasNeverWinnable({ moves, ticks }: AdventureState, context: SolverContext): boolean {
  const state = initial(context);
  if (moves === state.moves && ticks === 0) return true;
  return !possibilities({ world: context.content, state }).canWin;
}

/** Two searches may favour opposite routes, so hints keep to one plan for as long as it wins. */
function restOfPlan(state: AdventureState, table: Table): readonly string[] | undefined {
  if (state.plan === undefined) return undefined;
  const { move, commands } = state.plan;
  const spent = Math.min(state.moves - move, commands.length - 1);
  for (let done = spent; done >= Math.max(spent - MOST_IDLE_MOVES, 0); done--) {
    const rest = commands.slice(done);
    const draft = new Draft(withoutQuestion(state), table);
    const isWalked = rest.every((command) => {
      const { moves } = draft.state;
      return !draft.isOver && obey(draft, command).state.moves > moves;
    });
    if (isWalked && draft.state.ending === "win") return rest;
  }
  return undefined;
}
