import type { Context } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import type { AdventureOptions } from "../options.ts";
import type { Deed } from "../rules/deeds.ts";
import { inScope } from "../rules/senses.ts";
import type { AdventureState } from "../state.ts";
import type { World } from "../world/world.ts";
import { STEPS } from "./meter.ts";
import { phrase } from "./phrase.ts";
import { type Possibilities, possibilities } from "./possibilities.ts";
import { type Relevance, relevanceOf } from "./relevance.ts";
import { isScripted } from "./scripted/is-scripted.ts";
import { solveScripted } from "./scripted/solve.ts";
import { type Mode, Search } from "./search.ts";
import { shorten, winningMoves } from "./shorten.ts";
import { Simulator } from "./simulator.ts";
import { make } from "./tries.ts";

export type NoWalkthrough = "unwinnable" | "unwinnableWithSeed" | "outOfBudget" | "unproved";
export type SolverContext = Context<World, AdventureOptions>;

/** The most steps for each stage, in order. */
export interface Budget {
  /** Working out what is out of reach. */
  readonly reasoning: number;
  readonly search: number;
  /** Shortening the win that was found, and putting it into words. */
  readonly finishing: number;
}

/** With more monsters than this, each of a search's moves is dear. */
const FEW_MONSTERS = 10;

/** The commands that win from here. It says that there are none only when that is proved. */
export function solve(
  state: AdventureState,
  context: SolverContext,
  budget: Budget,
): Result<string[], NoWalkthrough> {
  if (state.ending !== undefined) return state.ending === "win" ? ok([]) : err("unwinnable");
  const simulator = new Simulator(context);
  const { meter } = simulator;
  const possible = meter.within(budget.reasoning, () =>
    possibilities(simulator.at(state), { meter }),
  );
  if (possible?.canWin === false) return err("unwinnable");
  const answer = isScripted(context.content)
    ? solveScripted(simulator, state, budget)
    : solvePlain(simulator, state, budget, possible);
  // In real time the monsters also move between moves, which the search has not tried.
  if (answer === "unwinnableWithSeed" && context.options.realtime !== null) {
    return err("outOfBudget");
  }
  return typeof answer === "object" ? ok(answer) : err(answer ?? "outOfBudget");
}

/** Nothing, if the budget ran out. */
export type Answer = string[] | NoWalkthrough | undefined;

function solvePlain(
  simulator: Simulator,
  state: AdventureState,
  budget: Budget,
  possible: Possibilities | undefined,
): Answer {
  const { meter } = simulator;
  const found = meter.within(budget.search, () => find(simulator, state, possible));
  if (typeof found !== "object") return found;
  return meter.within(budget.finishing, () =>
    commandsFor(simulator, state, shorten(simulator, state, found, meter.left / 2)),
  );
}

/** Tries the cheap searches before the dear ones. */
function find(
  simulator: Simulator,
  state: AdventureState,
  possible: Possibilities | undefined,
): readonly Deed[] | NoWalkthrough {
  const { meter, world } = simulator;
  const relevance = relevanceOf(simulator.at(state));
  const { monsterPower } = relevance;
  const search = (mode: Mode, share: number, what: Relevance = relevance): Outcome =>
    meter.within(meter.left * share, () => new Search(simulator, what, mode).from(state));
  const winsWithMonsters = (outcome: Outcome): outcome is readonly Deed[] =>
    typeof outcome === "object" && winningMoves(simulator, state, outcome) !== undefined;

  const isCrowded = world.monsters.size > FEW_MONSTERS;
  if (monsterPower === "nothing" || isCrowded) {
    // Leaving side tracks out usually wins far sooner, but failing that way proves nothing.
    const wanted = possible?.essential(relevance.wanted) ?? relevance.wanted;
    const outcome = search("approximate", isCrowded ? 3 / 4 : 1 / 2, { ...relevance, wanted });
    if (winsWithMonsters(outcome)) return outcome;
  }
  if (monsterPower !== "anything") {
    // Wounds never help, so what can't be won without them can't be won at all.
    const outcome = search("monstersFrozen", monsterPower === "nothing" ? 1 : 1 / 2);
    if (outcome === "exhausted") return "unwinnable";
    if (winsWithMonsters(outcome)) return outcome;
  }
  const outcome = search("exact", 1);
  return outcome === "exhausted" ? "unwinnableWithSeed" : (outcome ?? "outOfBudget");
}

/** Nothing, if the search was stopped. */
type Outcome = ReturnType<Search["from"]> | undefined;

/** Nothing, if the world's exits have taken every wording of some deed. */
function commandsFor(
  simulator: Simulator,
  state: AdventureState,
  deeds: readonly Deed[],
): string[] | undefined {
  const draft = simulator.draft(state);
  const commands: string[] = [];
  for (const deed of deeds) {
    if (draft.isOver) break;
    simulator.meter.spend(STEPS.reading * (1 + inScope(draft).length));
    const command = phrase(draft, deed);
    if (command === undefined) return undefined;
    commands.push(command);
    make(draft, deed, simulator.meter);
  }
  return draft.state.ending === "win" ? commands : undefined;
}
