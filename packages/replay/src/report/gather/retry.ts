import { isInput, resumeInput, type Session, type Watchdog } from "@ludolog/core";
import { type Move, type Position, playMove, startOf } from "../../rerun/move.ts";
import type { SeenTurn } from "../read/sessions.ts";
import type { Retried } from "../report.ts";
import { asksForHelp, failureIn, isMove } from "./meaning.ts";

interface Attempt extends Move {
  readonly outcomes: unknown[];
  /** Set for a line that came to nothing. */
  readonly doubt?: {
    readonly place: string | undefined;
    readonly wasMove: boolean;
    settle(verdict: Retried): void;
  };
}

/** Plays a session again on today's file, to try each line that came to nothing where it was typed. */
export class Retry {
  private readonly played: Session;
  private readonly attempts: Attempt[] = [];

  /** `played` is the session as it was opened then. */
  constructor(played: Session) {
    this.played = played;
  }

  add(turn: SeenTurn, settle: ((verdict: Retried) => void) | undefined): void {
    const { game, context } = this.played;
    const { input, events, before } = turn;
    if (isInput("unanswered", input)) return;
    if (isInput("outcome", input)) {
      this.attempts.at(-1)?.outcomes.push(input.outcome);
      return;
    }
    const wasMove = isMove(game, turn);
    if (settle) {
      const doubt = { place: game.survey?.place?.(before, context), wasMove, settle };
      this.attempts.push({ input, outcomes: [], doubt });
    } else if (wasMove || !asksForHelp(game, events)) {
      // A hint may search for seconds, and changes nothing that matters here.
      this.attempts.push({ input, outcomes: [] });
    }
  }

  /** A line that it doesn't reach, in the same place as before, is left unsettled. */
  run(today: Session, watchdog: Watchdog): void {
    const { attempts } = this;
    const last = attempts.findLastIndex(({ doubt }) => doubt !== undefined);
    if (last < 0) return;
    let [position, next] = [startOf(today), 0];
    watchdog.repeat(() => {
      const attempt = attempts[next++];
      if (attempt) position = tryAgain(position, attempt);
      return next <= last;
    });
  }
}

function tryAgain(from: Position, { input, outcomes, doubt }: Attempt): Position {
  const { game, state, context } = from.session;
  const given = isInput("resume", input) ? resumeInput(from.session) : input;
  const played = playMove(from, { input: given, outcomes });
  const [step] = played.steps;
  if (doubt === undefined || step === undefined || step.crash) return played;
  const failure = failureIn(game, step.events);
  if (game.survey?.place?.(state, context) === doubt.place) {
    doubt.settle(failure ?? "understood");
  }
  // The player went on as if nothing had happened, so their later lines make sense only if so.
  return failure === "misunderstood" || doubt.wasMove ? played : from;
}
