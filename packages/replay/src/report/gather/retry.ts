import {
  addToMoves,
  isInput,
  type LoggedInput,
  type LoggedMove,
  phaseOf,
  repeatWithin,
  resumeInput,
  type Session,
  type TurnLimit,
} from "@ludolog/core";
import { playFrom, startOf } from "../../rerun/position.ts";
import type { SeenTurn } from "../read/sessions.ts";
import type { Retried } from "../report.ts";
import { asksForHelp, failureIn, isIllTimed, isMove } from "./meaning.ts";

interface Attempt {
  readonly turn: SeenTurn;
  readonly input: LoggedInput;
  /** A hint may search for seconds, and changes nothing that matters here. */
  readonly isOnlyHint: boolean;
  readonly wasMove: boolean;
  /** Set for a line that came to nothing. */
  readonly settle: ((verdict: Retried) => void) | undefined;
}

/** Plays a session again on today's file, to try each line that went wrong where it was typed. */
export class Retry {
  private readonly played: Session;
  private readonly moves: LoggedMove<Attempt>[] = [];

  /** `played` is the session as it was opened then. */
  constructor(played: Session) {
    this.played = played;
  }

  add(turn: SeenTurn, settle: Attempt["settle"]): void {
    const { game } = this.played;
    const wasMove = isMove(game, turn);
    const isOnlyHint = !settle && !wasMove && asksForHelp(game, turn.events);
    addToMoves(this.moves, { turn, input: turn.input, isOnlyHint, wasMove, settle });
  }

  /**
   * Gives today's session after each of the `wanted` turns. A line that it doesn't reach, in the
   * same place as before and with the game still going, is left out of that and left unsettled.
   */
  run(today: Session, limit: TurnLimit, wanted: ReadonlySet<SeenTurn>): Map<SeenTurn, Session> {
    const moves = this.moves.filter(({ turns: [{ isOnlyHint }] }) => !isOnlyHint);
    const last = moves.findLastIndex(
      ({ turns: [{ turn, settle }] }) => settle !== undefined || wanted.has(turn),
    );
    const reached = new Map<SeenTurn, Session>();
    let position = startOf(today);
    let next = 0;
    repeatWithin(limit, () => {
      const move = next <= last ? moves[next++] : undefined;
      if (move === undefined) return false;
      const [{ turn, settle, wasMove }] = move.turns;
      const from = position;
      const input = isInput("resume", move.input) ? resumeInput(from.session) : move.input;
      const played = playFrom(from, { input, outcomes: move.outcomes });
      const [step] = played.steps;
      position = played;
      if (step === undefined || step.crash || !(settle || wanted.has(turn))) return true;

      const failure = failureIn(today, step.events)?.kind;
      if (this.isAsBefore(from.session, turn) && !isIllTimed(today.game, step.events)) {
        settle?.(failure ?? "understood");
        if (wanted.has(turn)) reached.set(turn, played.session);
      }
      // The player went on as if nothing had happened, so their later lines make sense only if so.
      if (settle && failure !== "misunderstood" && !wasMove) position = from;
      return true;
    });
    return reached;
  }

  private isAsBefore(now: Session, { before }: SeenTurn): boolean {
    const { survey } = now.game;
    const place = survey?.place?.(now.state, now.context);
    return phaseOf(now) !== "ended" && place === survey?.place?.(before, this.played.context);
  }
}
