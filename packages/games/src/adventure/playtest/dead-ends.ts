/** Finds the moves after which a game goes on but can't be won, each with a proof. */

import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import type { AdventureState } from "../model/state.ts";
import { variableOf } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { fileUnder } from "../model/world.ts";
import { setVariable } from "../rules/effects.ts";
import type { Move } from "../solver/moves.ts";
import { WAIT } from "../solver/moves.ts";
import { Possibilities } from "../solver/possibilities.ts";
import { Simulator } from "../solver/simulator.ts";
import { clocksIn } from "../solver/variants.ts";
import { LineFinder } from "../solver/wording.ts";
import { ruleName } from "../survey/parts.ts";
import { deadEndMessage } from "./dead-end-message.ts";
import type { Step } from "./explorer.ts";
import { Explorer } from "./explorer.ts";
import type { Finding, Trial } from "./finding.ts";
import { afterLines, solvedIn } from "./finding.ts";
import { shortened } from "./shorten.ts";
import { StepGraph } from "./step-graph.ts";

export interface DeadEndSearch {
  readonly findings: readonly Finding[];
  /** Whether it is proved that there is none, but for those of wasted time. */
  readonly isNoneProved: boolean;
  readonly positions: number;
  readonly moves: number;
}

/** The shares of the steps that are left, as each stage begins. */
const SHARES = { exploring: 0.4, searching: 0.3, eachFinding: 0.4 };
/** For each question to the solver. */
const SEARCH_STEPS = 3_000_000;

/** `world` is the trial's without its deadlines, and `walkthroughs` lead deep into it. */
export function findDeadEnds(
  trial: Trial,
  world: World,
  walkthroughs: readonly (readonly string[])[],
  onProgress: (explorer: Explorer) => void,
): DeadEndSearch {
  const { meter, context, start } = trial;
  const explorer = new Explorer(new Simulator({ ...context, content: world }, meter), start);
  meter.within(meter.left * SHARES.exploring, () => {
    for (const lines of walkthroughs) explorer.follow(lines);
    explorer.run(() => onProgress(explorer));
  });
  const { moves, spots } = explorer;
  const judge = new Judge(trial, world, explorer);
  meter.within(meter.left * SHARES.searching, () => judge.searchLeaps());

  const findings = new Map<string, Finding>();
  let isSettled = true;
  for (const [deed, steps] of judge.suspects()) {
    onProgress(explorer);
    if (findings.has(deed)) continue;
    const verdict = meter.within(meter.left * SHARES.eachFinding, () => judge.verdictOn(steps));
    if (typeof verdict === "object" && !findings.has(verdict.deed))
      findings.set(verdict.deed, verdict.finding);
    isSettled &&= verdict === "time";
  }
  const isNoneProved = isSettled && meter.within(meter.left, () => judge.isAllWinnable()) === true;
  return { findings: [...findings.values()], isNoneProved, positions: spots.size, moves };
}

/** Nothing, if it can't be told. */
type Verdict = { readonly deed: string; readonly finding: Finding } | "time" | undefined;

class Judge {
  private readonly trial: Trial;
  private readonly world: World;
  private readonly explorer: Explorer;
  private readonly lines: LineFinder;
  private readonly graph: StepGraph;
  /** The rooms that findings lead into, with all that could be reached from there. */
  private readonly traps = new Map<Id, Possibilities>();

  constructor(trial: Trial, world: World, explorer: Explorer) {
    this.trial = trial;
    this.world = world;
    this.explorer = explorer;
    this.lines = new LineFinder(explorer.simulator, explorer.influence);
    this.graph = new StepGraph(explorer);
  }

  /** The reasoning misses a loss that turns on a count or an order, which a search may prove. */
  searchLeaps(): void {
    const leaps = [...this.explorer.leaps.values()].filter(
      ({ to }) => !this.graph.winning.has(to) && !to.isLost,
    );
    for (const [done, { to }] of leaps.entries()) {
      const steps = Math.min(this.trial.meter.left / (leaps.length - done), SEARCH_STEPS);
      if (this.isProvedLost(this.world, to.state, steps)) to.isLost = true;
    }
  }

  /** For each deed, the steps by which it leads from a position that may be won to one that can't. */
  suspects(): Map<string, Step[]> {
    const steps = this.graph
      .steps()
      .filter(({ from, to }) => to.isLost && !from.isLost && !to.state.ending);
    const byDeed = new Map<string, Step[]>();
    for (const step of steps.sort(
      (a, b) => this.graph.lengthOf(a.from) - this.graph.lengthOf(b.from),
    ))
      fileUnder(byDeed, step.deed, step);
    return byDeed;
  }

  /** On the first of the steps that is more than a waste of time. */
  verdictOn(steps: readonly Step[]): Verdict {
    let verdict: Verdict = "time";
    for (const step of steps) {
      const path = this.upToSpoiler([...this.graph.pathTo(step.from), step]);
      const last = path.at(-1);
      const isOfTime = last && this.isWasteOfTime(last);
      if (isOfTime) continue;
      const found = last && isOfTime === false ? this.findingFor(path, last.deed) : undefined;
      if (found !== undefined) return found;
      verdict = undefined;
    }
    return verdict;
  }

  /** Whether every position has been explored, and from each that isn't lost a win can be typed. */
  isAllWinnable(): boolean {
    const { isComplete, isExact, start, spots } = this.explorer;
    if (!isComplete || !isExact || start.isLost) return false;
    const winning = this.graph.winningBy(
      ({ from, move }) => this.lines.lineFor(from.state, move) !== undefined,
    );
    return [...spots.values()].every(
      (spot) => winning.has(spot) || spot.isLost || spot.state.ending,
    );
  }

  private isProvedLost(world: World, state: AdventureState, steps = SEARCH_STEPS): boolean {
    return solvedIn(world, this.trial, state, steps, 0).match(
      () => false,
      (reason) => reason === "unwinnable",
    );
  }

  private isWinnable(world: World, state: AdventureState): boolean {
    return solvedIn(
      world,
      this.trial,
      state,
      Math.max(this.trial.meter.left / 3, SEARCH_STEPS),
      SEARCH_STEPS,
    ).isOk();
  }

  /** The game may have been lost some steps before it showed. */
  private upToSpoiler(path: Step[]): Step[] {
    for (let last = path.at(-1); last !== undefined; last = path.at(-1)) {
      const { from } = last;
      if (
        this.graph.winning.has(from) ||
        !(from.isLost || this.isProvedLost(this.world, from.state))
      )
        break;
      from.isLost = true;
      path.pop();
    }
    return path;
  }

  /** Whether it is a loss only for the time that has gone. Nothing, if that can't be told. */
  private isWasteOfTime(step: Step): boolean | undefined {
    const { explorer, world } = this;
    const { from, to } = step;
    const waited = explorer.made(from.state, WAIT)?.state ?? from.state;
    const differs = (name: string, state: AdventureState): boolean =>
      variableOf({ world, state }, name) !== variableOf({ world, state: from.state }, name);
    // A lamp's oil doesn't run while it is out, but the move that lights it again burns the last drop.
    const running = [...clocksIn(world)].filter(
      (name) =>
        differs(name, waited) || (differs(name, to.state) && differs(name, this.trial.start)),
    );
    if (running.length === 0) return false;
    if (waited.ending || explorer.isKnownLost(waited)) return true;

    const rewound = explorer.simulator.draft(to.state);
    for (const name of running)
      setVariable(rewound, name, variableOf({ world, state: this.trial.start }, name));
    if (explorer.isHopeless(rewound.state)) return false;
    if (this.isWinnable(world, rewound.state)) return true;
    if (explorer.canTakeBack(step)) return true;
    return this.isProvedLost(world, rewound.state) ? false : undefined;
  }

  private shortened(moves: readonly Move[], deed: string): readonly Move[] {
    const { explorer } = this;
    return shortened(this.trial.meter, moves, this.trial.start, (state, move, isLast) => {
      const draft = explorer.made(state, move);
      if (draft === undefined || draft.isOver) return undefined;
      const spoils = (): boolean =>
        explorer.deedOf(draft) === deed &&
        explorer.isKnownLost(draft.state) &&
        !explorer.isKnownLost(state);
      return !isLast || spoils() ? draft.state : undefined;
    });
  }

  private findingFor(path: readonly Step[], deed: string): Verdict {
    const whole = path.map(({ move }) => move);
    const attempts = [this.shortened(whole, deed), whole].flatMap(
      (moves) => this.worded(moves) ?? [],
    );
    // A shorter way may have left out something that the win needed.
    const exact = attempts.find(({ before }) => this.isWinnable(this.world, before));
    const shown = exact ?? attempts.at(-1);
    if (shown === undefined) return undefined;
    const { commands, before, after } = shown;
    const [then, now] = [before, after].map(
      (state) => new Possibilities(this.explorer.simulator.at(state)),
    );
    if (then === undefined || now === undefined) return undefined;
    // Two ways into one part of the map are one cause.
    const [trap = deed] =
      [...this.traps].find(([room, from]) => from.reaches(deed) && now.reaches(room)) ?? [];
    if (isA("room", deed) && !now.reaches(before.room)) this.traps.set(trap, now);
    const message = deadEndMessage(
      { world: this.world, state: before },
      this.nameOf(commands.at(-1) ?? "", before, deed),
      exact !== undefined,
      then,
      now,
    );
    const subject = this.world.rules.has(deed) ? deed : before.room;
    return { deed: trap, finding: { kind: "dead-end", message, commands, subject } };
  }

  /** The number of a menu's choice says little. */
  private nameOf(command: string, { menu }: AdventureState, deed: string): string {
    const choice = menu?.choices.includes(deed) ? this.world.rules.get(deed) : undefined;
    return choice ? `"${command}" (${ruleName(choice)})` : `"${command}"`;
  }

  /** The lines for the moves, if the game itself then goes on, deadlines and all, and is proved lost. */
  private worded(
    moves: readonly Move[],
  ): { commands: string[]; before: AdventureState; after: AdventureState } | undefined {
    const commands: string[] = [];
    let before = this.trial.start;
    let after = before;
    for (const move of moves) {
      const typed = this.lines.lineFor(after, move);
      if (typed === undefined) return undefined;
      commands.push(typed.line);
      before = after;
      after = typed.state;
    }
    const isLost = this.explorer.isKnownLost(after) || this.isProvedLost(this.world, after);
    return isLost && !after.ending && !afterLines(this.trial, commands).isOver
      ? { commands, before, after }
      : undefined;
  }
}
