import type { Context } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import type { AdventureOptions } from "../model/options.ts";
import type { AdventureState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { Aims } from "./aims.ts";
import { type Influence, influenceIn } from "./influence.ts";
import { type Win, withLessWaiting } from "./less-waiting.ts";
import { Meter } from "./meter.ts";
import { Possibilities } from "./possibilities.ts";
import { rulesToTry } from "./rules-to-try.ts";
import { Search, type SearchTerms } from "./search.ts";
import { shorten } from "./shorten.ts";
import { Simulator } from "./simulator.ts";
import { LineFinder } from "./wording.ts";

export type NoWalkthrough = "unwinnable" | "unwinnableWithSeed" | "outOfBudget" | "unproved";
export type SolverContext = Context<World, AdventureOptions>;

/** The most steps for each stage, in order. */
export interface Budget {
  /** Working out what is out of reach. */
  readonly reasoning: number;
  readonly search: number;
  /** Shortening the win that was found, and putting it into words. With none, a win is left "unproved". */
  readonly finishing: number;
}

/** With more monsters than this, each move in which they act is dear. */
const FEW_MONSTERS = 10;

/** The commands that win from here. It says that there are none only when that is proved. */
export function solve(
  state: AdventureState,
  context: SolverContext,
  budget: Budget,
  meter = new Meter(),
): Result<string[], NoWalkthrough> {
  if (state.ending !== undefined) return state.ending === "win" ? ok([]) : err("unwinnable");
  const simulator = new Simulator(context, meter);
  const canWin = meter.within(
    budget.reasoning,
    () => new Possibilities(simulator.at(state), { meter }).canWin,
  );
  if (canWin === false) return err("unwinnable");
  // One allowance serves every search. What is set aside for finishing is held back from each.
  const answer = meter.within(budget.search + budget.finishing, () =>
    new Solver(simulator, state, budget.finishing).answer(),
  );
  // In real time the others also move between moves, which the search has not tried.
  const isOfTiming =
    answer === "unwinnableWithSeed" ||
    (answer === "unwinnable" && context.content.walkers.length > 0);
  if (isOfTiming && context.options.realtime !== null) {
    return err("outOfBudget");
  }
  return typeof answer === "object" ? ok(answer) : err(answer ?? "outOfBudget");
}

type Limits = Omit<SearchTerms, "influence" | "aims">;

/** Nothing, if the search was stopped. */
type NoWin = "exhausted" | "unworded" | undefined;

/**
 * The search makes every move that some line might make, without asking whether one does. So to
 * exhaust it is a proof, but a win must still be put into words. If it can't be, a slower search
 * keeps to the moves that it has words for.
 */
class Solver {
  private readonly simulator: Simulator;
  private readonly start: AdventureState;
  private readonly finishing: number;
  private readonly influence: Influence;
  private readonly aims: Aims;
  private readonly lines: LineFinder;
  /** Whether it tries every number that could matter. */
  private readonly triesAll: boolean;

  constructor(simulator: Simulator, start: AdventureState, finishing: number) {
    this.simulator = simulator;
    this.start = start;
    this.finishing = finishing;
    const { rules, areAll } = rulesToTry(simulator.world);
    simulator.meter.spend(rules.length);
    this.triesAll = areAll;
    this.influence = influenceIn(simulator.at(start), rules);
    this.aims = new Aims(simulator.at(start), rules);
    this.lines = new LineFinder(simulator, this.influence);
  }

  /** Nothing, if the budget ran out. */
  answer(): string[] | NoWalkthrough | undefined {
    const { monsterPower, rulesRoll } = this.influence;
    const monstersMove = monsterPower !== "nothing";
    const isCrowded = this.simulator.world.monsters.size > FEW_MONSTERS;
    if (monsterPower === "wounds" || (monstersMove && isCrowded)) {
      const quiet = this.search(1 / 2, { monstersMove: false });
      if (typeof quiet === "object") return quiet;
      // Wounds never help, so what can't be won without them can't be won at all.
      if (quiet === "exhausted" && monsterPower === "wounds") return this.loss(rulesRoll);
    }
    const found = this.search(1, { monstersMove });
    if (found === "exhausted") return this.loss(monstersMove || rulesRoll);
    if (found !== "unworded") return found;
    if (this.finishing === 0) return "unproved";
    const worded = this.search(1, {
      monstersMove,
      allows: (state, move) => this.lines.lineFor(state, move) !== undefined,
    });
    return typeof worded === "string" ? "unproved" : worded;
  }

  /** What follows from a search that is exhausted. */
  private loss(isByChance: boolean): NoWalkthrough {
    if (!this.triesAll) return "unproved";
    return isByChance ? "unwinnableWithSeed" : "unwinnable";
  }

  /** `share` is of the steps that are left. */
  private search(share: number, limits: Limits): string[] | NoWin {
    const { meter } = this.simulator;
    const win = this.find((meter.left - this.finishing) * share, limits);
    if (typeof win !== "object") return win;
    return withLessWaiting(win, meter, (steps, mostMoves) => {
      const other = this.find(steps, { ...limits, mostMoves });
      return typeof other === "object" ? other : undefined;
    }).commands;
  }

  private find(steps: number, limits: Limits): Win | NoWin {
    const { simulator, start, influence, aims } = this;
    const { meter } = simulator;
    const found = meter.within(steps, () =>
      new Search(simulator, start, { influence, aims, ...limits }).run(),
    );
    if (typeof found !== "object") return found;
    if (this.finishing === 0) return "unworded";
    const shorter = shorten(simulator, start, found, Math.min(meter.left, this.finishing) / 2);
    for (const moves of shorter ? [shorter, found] : []) {
      const commands = this.lines.linesOfWin(start, moves);
      if (commands !== undefined) return { moves, commands };
    }
    return "unworded";
  }
}
