import {
  crashIn,
  type FoldedLog,
  isOutcome,
  MemoryShell,
  plainLines,
  printable,
  type Step,
  sameJson,
  type Turn,
} from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import { minimise, removeIdle, type Trial } from "./minimise.ts";
import { type Move, type PlayedMove, type Position, playMove } from "./move.ts";
import { reproduction } from "./reproduction.ts";
import { crashSignature } from "./same-crash.ts";

export interface Shrunk {
  readonly transcript: string;
  readonly inputsBefore: number;
  readonly inputsAfter: number;
}

/** Whether a step shows the fault that is being kept. */
type Symptom = (step: Step) => boolean;

/**
 * Cuts a log's turns down to inputs of which none can be removed, keeping its crash or, if `text`
 * is given, output that contains it. Fails with the reason if the log doesn't show that fault.
 */
export function shrink(
  { header, opened }: FoldedLog,
  turns: readonly Turn[],
  text: string | undefined,
): Result<Shrunk, string> {
  const start: Position = { session: opened, shell: new MemoryShell() };
  // A crashed turn changed nothing, so it is no part of the way to a text.
  const moves = movesOf(turns.filter(({ events }) => text === undefined || !crashIn(events)));
  const crash = text === undefined ? crashOf(playAll(start, moves)) : undefined;
  const symptom = text === undefined ? crashesLike(crash) : prints(text);

  const trial = cachedTrial(start, symptom);
  const showing = (candidate: readonly Move[]): readonly Move[] | undefined => {
    const needed = trial(candidate, 0);
    return needed === undefined ? undefined : candidate.slice(0, needed);
  };
  // Logged outcomes stay only if the fault needs them: after a fix, the requests may be others.
  const whole = showing(moves.map(({ input }) => ({ input, outcomes: [] }))) ?? showing(moves);
  if (whole === undefined) return err(whyNotShown(turns, text));
  const busy = removeIdle(whole, idleMoves(start, whole), trial);
  const kept = playAll(start, minimise(busy, trial, sameJson)).map(({ move }) => move);

  const preamble =
    text === undefined
      ? [`# Fails while the game throws ${printable(String(crash))}`]
      : [`@ never ${text}`];
  return ok({
    transcript: reproduction(opened.game, header, kept, preamble),
    inputsBefore: moves.length - 1,
    inputsAfter: kept.length - 1,
  });
}

function whyNotShown(turns: readonly Turn[], text: string | undefined): string {
  if (text !== undefined) return `playing this log's inputs never prints "${text}"`;
  return turns.some(({ events }) => crashIn(events) !== undefined)
    ? "the game no longer crashes on this log's inputs"
    : "this log has no crash. To keep a wrong output instead, give --output-contains TEXT";
}

function movesOf(turns: readonly Turn[]): Move[] {
  const moves: { input: Move["input"]; outcomes: unknown[] }[] = [];
  for (const { input } of turns) {
    if (typeof input !== "string" && input.type === "unanswered") continue;
    if (isOutcome(input)) moves.at(-1)?.outcomes.push(input.outcome);
    else moves.push({ input, outcomes: [] });
  }
  return moves;
}

/** Up to and including any crash. */
function playAll(start: Position, moves: readonly Move[]): PlayedMove[] {
  const played: PlayedMove[] = [];
  for (const move of moves) {
    played.push(playMove(played.at(-1) ?? start, move));
    if (crashOf(played) !== undefined) break;
  }
  return played;
}

/** The inputs after the opening that undo would pass over, such as refusals and looks at the score. */
function idleMoves(start: Position, moves: readonly Move[]): Move[] {
  const timelines = playAll(start, moves).map(({ session }) => session.timeline);
  return moves.filter((_, index) => index > 0 && timelines[index] === timelines[index - 1]);
}

function crashOf(played: readonly PlayedMove[]): Error | undefined {
  return played.at(-1)?.steps.at(-1)?.crash;
}

function crashesLike(crash: Error | undefined): Symptom {
  const signature = crash && crashSignature(crash);
  return (step) => step.crash !== undefined && crashSignature(step.crash) === signature;
}

function prints(text: string): Symptom {
  return ({ output, crash }) => !crash && plainLines(output).some((line) => line.includes(text));
}

/** Sessions are values, so a trial starts from where its list parts from the best one so far. */
function cachedTrial(start: Position, symptom: Symptom): Trial<Move> {
  let known: PlayedMove[] = [];
  return (moves, unchanged) => {
    const played: PlayedMove[] = [];
    let position: Position = known[unchanged - 1] ?? start;
    for (const move of moves.slice(unchanged)) {
      const next = playMove(position, move);
      played.push(next);
      if (next.steps.some(symptom)) {
        known = known.slice(0, unchanged).concat(played);
        return known.length;
      }
      if (crashOf(played)) return undefined;
      position = next;
    }
    return undefined;
  };
}
