import { callWithin, type Session, type TurnLimit, turnRestoredBy } from "@ludolog/core";
import * as List from "effect/List";
import { Result } from "neverthrow";
import type { SeenTurn } from "../read/sessions.ts";
import { isMove, isRestart } from "./meaning.ts";

export type DeadEndCheck =
  | { readonly type: "winnable" | "unknown" }
  | {
      readonly type: "deadEnd";
      /** From the opening or a restart, up to the one that spoilt the game. */
      readonly steps: readonly SeenTurn[];
      readonly isExact: boolean;
    };

/** The moves that led to where a session stands, and to each place that it undid or restarted from. */
export class Course {
  private readonly opened: Session;
  /** For each turn, the steps that stood after it, the latest first. */
  private readonly afterTurn: List.List<SeenTurn>[] = [];
  private readonly abandoned = new Set<List.List<SeenTurn>>();
  /** Whether no move has gone on from where the session stands. */
  private isAtTip = false;

  constructor(opened: Session) {
    this.opened = opened;
  }

  /** Call it with every turn, in order. */
  add(turn: SeenTurn): void {
    const { game } = this.opened;
    const restored = turnRestoredBy(turn.events);
    const isAfresh = isRestart(game, turn.events);
    const standing = this.afterTurn.at(-1);
    if (standing && this.isAtTip && (isAfresh || restored !== undefined))
      this.abandoned.add(standing);
    const steps = (isAfresh ? undefined : this.afterTurn.at(restored ?? -1)) ?? List.empty();
    const isStep = List.isNil(steps) || isMove(game, turn);
    this.isAtTip = isStep || (this.isAtTip && restored === undefined);
    this.afterTurn.push(isStep ? List.cons(turn, steps) : steps);
  }

  /** The tips share the effort. Where a session stands is judged too, unless it was won. */
  judge(effort: number, limit: TurnLimit): DeadEndCheck[] {
    const standing = this.isAtTip ? this.afterTurn.slice(-1) : [];
    const { survey } = this.opened.game;
    const tips = [...this.abandoned, ...standing]
      .map((tip) => List.toArray(tip).reverse())
      .filter((steps) => survey?.ending?.(steps.at(-1)?.state) !== "won");
    const answers = new Map<unknown, boolean | undefined>();
    const canWin = (state: unknown): boolean | undefined => {
      if (!answers.has(state))
        answers.set(state, askSolver({ ...this.opened, state }, effort / tips.length, limit));
      return answers.get(state);
    };
    return tips.flatMap((steps) => this.judgeWay(steps, canWin) ?? []);
  }

  /**
   * Finds by halving the step after which no win is left. A fatal move is no dead end, since the
   * player is told of it, so the last step to be judged is the last that the game went on from.
   */
  private judgeWay(
    steps: readonly SeenTurn[],
    canWin: (state: unknown) => boolean | undefined,
  ): DeadEndCheck | undefined {
    const { survey } = this.opened.game;
    let lost = steps.findLastIndex(({ state }) => survey?.ending?.(state) === undefined);
    if (lost < 0) return undefined;
    const atLast = canWin(steps[lost]?.state);
    if (atLast !== false) return { type: atLast ? "winnable" : "unknown" };

    let open = -1;
    let isExact = true;
    while (lost - open > 1) {
      const middle = (open + lost) >> 1;
      const answer = canWin(steps[middle]?.state);
      if (answer === false) lost = middle;
      else {
        open = middle;
        isExact = answer === true;
      }
    }
    return { type: "deadEnd", steps: steps.slice(0, lost + 1), isExact };
  }
}

/** A damaged log can fold to a state on which a solver throws or hangs. Nothing is proved then. */
export function askSolver(
  { game, state, context }: Session,
  effort: number,
  limit: TurnLimit,
): boolean | undefined {
  const ask = Result.fromThrowable(() => game.survey?.canWin?.(state, context, effort));
  return callWithin(limit, () => ask().unwrapOr(undefined)).unwrapOr(undefined);
}
