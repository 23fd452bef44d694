/** Decides an old log's inputs again, for whatever compares the two. */
import {
  consultAt,
  crashedStep,
  type FileOutcome,
  type Input,
  isInput,
  isQuit,
  type Move,
  noteIn,
  PRIVATE_ANSWER,
  phaseOf,
  playMove,
  type Respond,
  repeatWithin,
  resumeInput,
  type Session,
  type ShellDesk,
  type Step,
  type TurnLimit,
  takeOutcome,
  takeTurn,
} from "@ludolog/core";
import type { OldMove } from "./old-moves.ts";

/** Why some inputs couldn't be played. */
export type Halt = "finished" | "privateQuestion" | "hang" | "notStarted";

export interface PlayingAgain {
  /** Today's session before its first turn. */
  readonly opened: Session;
  /** For a request that the old log has no answer to. It is only read. */
  readonly desk: ShellDesk;
  readonly limit: TurnLimit;
  /** Told of each move before it is played. */
  onMove?(move: OldMove): void;
  onPlayed(move: OldMove, steps: readonly Step[], before: Session): void;
}

export interface PlayedAgain {
  readonly session: Session;
  /** How many of the moves it got through. */
  readonly played: number;
  readonly halt: Halt | undefined;
}

/** Nothing is saved or counted again: a request gets its logged outcome, or else only a look. */
export function playAgain(
  moves: readonly OldMove[],
  { opened, desk, limit, onMove, onPlayed }: PlayingAgain,
): PlayedAgain {
  let session = opened;
  let played = 0;
  let halt: Halt | undefined;
  const keep = (move: OldMove, steps: readonly Step[]): void => {
    onPlayed(move, steps, session);
    session = steps.at(-1)?.session ?? session;
    played++;
  };
  const stopped = repeatWithin(limit, () => {
    const move = moves[played];
    halt = move && haltBefore(session, move);
    if (move === undefined || halt !== undefined) return false;
    onMove?.(move);
    if (wouldFinish(session, move.input)) played++;
    else keep(move, stepsOf(session, move, desk));
    return true;
  });
  const hung = moves[played];
  if (stopped && hung) keep(hung, [crashedStep(session, hung.input, stopped)]);
  return { session, played, halt: stopped ? "hang" : halt };
}

/** Leaving at an ending would close the session for good, where the player could still undo. */
function wouldFinish(session: Session, input: Input): boolean {
  const leaves = typeof input === "string" ? isQuit(input.trim()) : isInput("leave", input);
  return leaves && phaseOf(session) === "ended";
}

function haltBefore(session: Session, { input, outcomes }: OldMove): Halt | undefined {
  if (session.awaited.type === "nothing") return "finished";
  if (session.awaited.type === "start" && !isInput("start", input)) return "notStarted";
  const isAsked = session.awaited.type === "line" && phaseOf(session) === "askingPrivately";
  if (!isAsked || typeof input !== "string") return undefined;
  if (isQuit(input.trim()) || noteIn(input.trim()) !== undefined) return undefined;
  // The answer isn't in the log, so only the outcome that it had can stand in for it.
  if (input !== PRIVATE_ANSWER) return "privateQuestion";
  const played = playMove(session, { input, outcomes }, () => undefined).unwrapOr(undefined);
  return played?.outcomesUsed ? undefined : "privateQuestion";
}

/** Marks are events of the old game's, which today's may not know. */
export function resumeWith(session: Session, marks: readonly unknown[]): Input {
  const marked = resumeInput(session, marks);
  const fits =
    marks.length === 0 ||
    takeTurn(session, marked).match(
      ({ crash }) => !crash,
      () => false,
    );
  return fits ? marked : resumeInput(session);
}

function stepsOf(from: Session, { input, outcomes }: OldMove, desk: ShellDesk): readonly Step[] {
  const onlyLooking: Respond = (session, request) =>
    request.type === "consultRecords"
      ? consultAt(session, request.consult, desk)
      : takeOutcome(session, NOT_SAVED);
  const play = (session: Session, move: Move): readonly Step[] =>
    playMove(session, move, onlyLooking).unwrapOr(undefined)?.steps ?? [];
  // Today's game may have left where the old one didn't, or crashed in a request.
  const isAway = from.awaited.type === "resume" || from.awaited.type === "outcome";
  const resumed =
    isAway && typeof input === "string"
      ? play(from, { input: resumeInput(from), outcomes: [] })
      : [];
  const given = isInput("resume", input) ? resumeWith(from, input.marks ?? []) : input;
  return [...resumed, ...play(resumed.at(-1)?.session ?? from, { input: given, outcomes })];
}

const NOT_SAVED: FileOutcome = {
  type: "FileRefused",
  reason: "nothing is saved while a session is moved",
};
