/** `world test`: plays a world as careless players would, and says what to mend. */

import { chanceFrom, counted } from "@ludolog/core";
import type { Result } from "neverthrow";
import type { AdventureState } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { ruleOf } from "../model/world.ts";
import { Meter } from "../solver/meter.ts";
import type { NoWalkthrough } from "../solver/solve.ts";
import { clocksIn, endingCausesIn, withoutDeadlines } from "../solver/variants.ts";
import { opening } from "../solver/walkthrough.ts";
import { ruleName } from "../survey/parts.ts";
import type { DeadEndSearch } from "./dead-ends.ts";
import { findDeadEnds } from "./dead-ends.ts";
import type { Finding, Trial } from "./finding.ts";
import { afterLines, solvedIn } from "./finding.ts";
import type { FindingKind } from "./finding-kinds.ts";
import { FINDING_KINDS } from "./finding-kinds.ts";
import { findOneWays } from "./one-way.ts";
import { findRepeatableScores } from "./repeatable-scores.ts";
import type { NounFinder } from "./unknown-nouns.ts";
import { findUnknownNouns } from "./unknown-nouns.ts";
import { findUnreachable } from "./unreachable.ts";
import { waysAlong } from "./ways.ts";

export interface PlaytestOptions {
  readonly seed: number;
  /** Lines to start from. They are the world's, with no undo or other command of the engine's. */
  readonly walkthrough: readonly string[];
  readonly kinds: ReadonlySet<FindingKind>;
  readonly nounsIn: NounFinder;
  /** All the work that it may do. */
  readonly steps?: number;
  onProgress(stage: string): void;
}

export interface Playtest {
  readonly findings: readonly Finding[];
  /** Absent if they weren't looked for, or there is no win to be cut off from. */
  readonly deadEnds: Omit<DeadEndSearch, "findings"> | undefined;
  /** Whether time runs in the world, so that it may be lost by waiting. */
  readonly isTimed: boolean;
  /** What it could neither show nor rule out. */
  readonly unsettled: readonly string[];
}

const USUAL_STEPS = 100_000_000;

/** Of the steps that are left, as each stage begins. */
const SHARES = { winning: 0.15, endings: 0.25, scores: 0.2 };

export function playtest(world: World, options: PlaytestOptions): Playtest {
  const { seed, kinds, steps = USUAL_STEPS, onProgress } = options;
  const context = { content: world, options: { realtime: null }, chance: chanceFrom(seed) };
  const meter = new Meter(steps);
  const trial = { context, start: opening(context), meter };
  if (trial.start.ending !== undefined) {
    const message = "The game is over before the first command, so nothing else can be reached.";
    const finding = { kind: "unreachable", message, commands: [], subject: world.start } as const;
    return { findings: [finding], deadEnds: undefined, isTimed: false, unsettled: [] };
  }
  const timeless = withoutDeadlines(world);
  const findings: Finding[] = [];
  const unsettled: string[] = [];

  onProgress("Looking for a win");
  const given = options.walkthrough;
  const win = winFrom(trial, given, meter.left * SHARES.winning);
  const isWinless = win.isErr() && win.error === "unwinnable";
  const isWinWritten = endingCausesIn(world).some(({ ending }) => ending === "win");
  if (win.isErr() && !isWinless)
    unsettled.push("whether the game can be won: give it a --walkthrough");

  if (kinds.has("unreachable")) {
    onProgress("Looking for each ending, and the full score");
    const reached = win.map((lines) => afterLines(trial, lines)).unwrapOr(undefined);
    const found = meter.within(meter.left * SHARES.endings, () =>
      findUnreachable(trial, reached, isWinless),
    );
    if (isWinless && isWinWritten)
      findings.push({
        kind: "unreachable",
        message: "The game can't be won.",
        commands: [],
        subject: undefined,
      });
    findings.push(...(found?.findings ?? []));
    unsettled.push(
      ...(found?.unsettled ?? ["each ending"]).map((name) => `whether ${name} can be reached`),
    );
  }
  if (kinds.has("repeatable-score")) {
    onProgress("Looking for points without end");
    const found = meter.within(meter.left * SHARES.scores, () =>
      findRepeatableScores(trial, timeless),
    );
    findings.push(...(found?.findings ?? []));
    const names = found?.unsettled.map((id) => ruleName(ruleOf(world, id))) ?? ["any rule"];
    unsettled.push(...names.map((name) => `whether ${name} scores without end`));
  }
  const walkthroughs = [given, win.unwrapOr([])];
  const search =
    kinds.has("dead-end") && !isWinless
      ? findDeadEnds(trial, timeless, walkthroughs, ({ spots }) =>
          onProgress(`Looking for dead ends, in ${counted(spots.size, "position")} so far`),
        )
      : undefined;
  findings.push(...(search?.findings ?? []));

  onProgress("Reading the exits and the text");
  const wayTo = waysAlong(trial, walkthroughs);
  if (kinds.has("one-way")) findings.push(...findOneWays(world, wayTo));
  if (kinds.has("unknown-noun")) findings.push(...findUnknownNouns(world, options.nounsIn, wayTo));
  findings.sort((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind));
  return {
    findings,
    deadEnds: search && {
      isNoneProved: search.isNoneProved,
      positions: search.positions,
      moves: search.moves,
    },
    isTimed: clocksIn(world).size > 0,
    unsettled,
  };
}

/** From the end of the given lines if it can be, and otherwise from the start. */
function winFrom(
  trial: Trial,
  given: readonly string[],
  steps: number,
): Result<string[], NoWalkthrough> {
  const { content } = trial.context;
  const from = (state: AdventureState): Result<string[], NoWalkthrough> =>
    solvedIn(content, trial, state, steps * 0.7, steps * 0.3);
  if (given.length === 0) return from(trial.start);
  return from(afterLines(trial, given).state)
    .map((rest) => [...given, ...rest])
    .orElse(() => from(trial.start));
}
