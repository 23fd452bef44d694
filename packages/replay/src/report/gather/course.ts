import type { Session, Watchdog } from "@ludolog/core";
import { Result } from "neverthrow";
import type { SeenTurn } from "../read/sessions.ts";
import { isMove } from "./meaning.ts";

export type CourseStep = Pick<SeenTurn, "number" | "input" | "before" | "state">;

export type Verdict =
  | { readonly type: "winnable" | "unknown" }
  | { readonly type: "deadEnd"; readonly step: CourseStep; readonly isExact: boolean };

/** The opening and the moves that led to where a session stands. Undone moves aren't among them. */
export class Course {
  private readonly opened: Session;
  private readonly steps: CourseStep[] = [];
  private readonly undone: CourseStep[][] = [];

  constructor(opened: Session) {
    this.opened = opened;
  }

  add(turn: SeenTurn): void {
    const { steps, undone } = this;
    const { number, input, events, before, state } = turn;
    if (events.some(({ type }) => type === "session.Undone")) {
      const lastTyped = steps.findLastIndex((step) => typeof step.input === "string");
      undone.push(steps.splice(Math.max(lastTyped, 1)));
    } else if (events.some(({ type }) => type === "session.Redone")) {
      for (const step of undone.pop() ?? []) steps.push(step);
    } else if (steps.length === 0 || isMove(this.opened.game, turn)) {
      steps.push({ number, input, before, state });
    }
  }

  /**
   * Finds by halving the step after which no win is left. A fatal move is no dead end, since the
   * player is told of it, so the last step to be judged is the last that the game went on from.
   */
  judge(effort: number, watchdog: Watchdog): Verdict | undefined {
    const { steps } = this;
    const { game, context } = this.opened;
    // A damaged log can fold to a state on which a solver throws or hangs. Nothing is proved then.
    const ask = Result.fromThrowable((state: unknown) =>
      game.survey?.canWin?.(state, context, effort),
    );
    const canWin = (index: number): boolean | undefined => {
      let answer: boolean | undefined;
      watchdog.repeat(() => {
        answer = ask(steps[index]?.state).unwrapOr(undefined);
        return false;
      });
      return answer;
    };
    let lost = steps.findLastIndex(({ state }) => game.survey?.ending?.(state) === undefined);
    if (lost < 0) return undefined;
    const atLast = canWin(lost);
    if (atLast !== false) return { type: atLast ? "winnable" : "unknown" };

    let [open, isExact] = [-1, true];
    while (lost - open > 1) {
      const middle = (open + lost) >> 1;
      const answer = canWin(middle);
      if (answer === false) lost = middle;
      else [open, isExact] = [middle, answer === true];
    }
    const step = steps[lost];
    return step && { type: "deadEnd", step, isExact };
  }
}
