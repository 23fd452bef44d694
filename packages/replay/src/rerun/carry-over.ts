/** Moves a session to an edited file or game, by deciding its inputs again into a new log. */
import {
  type Game,
  type Header,
  headerLine,
  type Input,
  type LogFault,
  newHeader,
  phaseOf,
  type Session,
  type Settings,
  type StoredTurns,
  turnLine,
  withDigest,
} from "@ludolog/core";
import type { Result } from "neverthrow";
import { type Difference, differenceIn } from "./difference.ts";
import { type OldMove, oldMovesOf } from "./old-moves.ts";
import { type Halt, type PlayingAgain, playAgain, resumeWith } from "./play-again.ts";

export interface CarryOver extends Pick<PlayingAgain, "opened" | "desk" | "limit"> {
  /** The old log, of which only the header has been read. */
  readonly old: StoredTurns;
  /** The game that the old replies are told by. */
  readonly oldGame: Game;
  /** The last turn to carry. */
  readonly until?: number | undefined;
  /** What today's session was opened with. */
  readonly settings: Settings;
}

export interface Carried {
  readonly header: Header;
  /** The new log, up to where play goes on. */
  readonly log: string;
  readonly session: Session;
  /** The input with which it goes on. */
  readonly first: Input;
  readonly inputsPlayed: number;
  /** The last turn that was read of the old log. */
  readonly lastOldTurn: number;
  /** False if the game can no longer tell what some of the old replies were. */
  readonly isCompared: boolean;
  readonly difference: Difference | undefined;
  readonly leftOut: { readonly inputs: number; readonly why: Halt } | undefined;
}

export function carryOver(plan: CarryOver): Result<Carried, LogFault> {
  const { old, opened } = plan;
  return oldMovesOf(old, plan.oldGame, plan.until).map(({ moves, marks, lastTurn }) => {
    // The same id, as in a fork, so that the records can tell a repeat.
    const header = newHeader(opened.game, plan.settings, old.header.session);
    const lines = [headerLine(header)];
    /** The lines that were moves in play, and now come after an ending. An undo may yet follow. */
    let tooLate = 0;
    let difference: Difference | undefined;
    const { session, played, halt } = playAgain(moves, {
      ...plan,
      onPlayed(move, steps, from) {
        difference ??= differenceIn(move, steps);
        if (typeof move.input === "string" && !move.hadEnded && phaseOf(from) === "ended")
          tooLate++;
        for (const step of steps) lines.push(turnLine(withDigest(step), move.at));
      },
    });

    const typedIn = (some: readonly OldMove[]): number =>
      some.filter(({ input }) => typeof input === "string").length;
    const inputs = typedIn(moves.slice(played)) + tooLate;

    return {
      header,
      log: lines.join(""),
      session,
      first: session.awaited.type === "start" ? { type: "start" } : resumeWith(session, marks),
      inputsPlayed: typedIn(moves.slice(0, played)) - tooLate,
      lastOldTurn: lastTurn,
      isCompared: moves.every(({ reply }) => reply !== undefined),
      difference,
      leftOut: inputs > 0 ? { inputs, why: halt ?? "finished" } : undefined,
    };
  });
}
