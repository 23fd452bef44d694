import { awaited, chanceFrom, type Game, printable, type Settings, sameJson } from "@ludolog/core";
import { minimise } from "../shrink/minimise.ts";
import { type Move, OPENING } from "../shrink/move.ts";
import { reproduction } from "../shrink/reproduction.ts";
import { Examination, type Fault } from "./examine.ts";
import { chooseInput } from "./inputs.ts";

const INPUTS_PER_SESSION = 200;

export interface Find {
  readonly fault: Fault;
  /** The fewest inputs that show it. */
  readonly transcript: string;
}

export interface FuzzedSession {
  readonly turns: number;
  readonly find: Find | undefined;
}

/** Plays one session, whose inputs follow from its seed, and shrinks any fault that it shows. */
export function fuzzSession(game: Game, settings: Settings): FuzzedSession {
  const dice = chanceFrom(settings.seed)("fuzz inputs");
  const examination = new Examination(game, settings);
  const moves = [OPENING];
  let fault = examination.play(OPENING);
  while (
    !fault &&
    moves.length <= INPUTS_PER_SESSION &&
    awaited(examination.session) !== "nothing"
  ) {
    const lastOutput = examination.steps.at(-1)?.output ?? [];
    const move = { input: chooseInput(examination.session, lastOutput, dice), outcomes: [] };
    moves.push(move);
    fault = examination.play(move);
  }
  fault ??= examination.finish();
  return { turns: examination.steps.length, find: fault && shrunk(game, settings, moves, fault) };
}

function shrunk(game: Game, settings: Settings, moves: readonly Move[], fault: Fault): Find {
  const examine = (candidate: readonly Move[]): { examination: Examination; needed?: number } => {
    const examination = new Examination(game, settings);
    for (const [index, move] of candidate.entries()) {
      const isLast = index === candidate.length - 1;
      const found = examination.play(move) ?? (isLast ? examination.finish() : undefined);
      if (found?.signature === fault.signature) return { examination, needed: index + 1 };
      if (found !== undefined) break;
    }
    return { examination };
  };
  const kept = minimise(moves, (candidate) => examine(candidate).needed, sameJson);
  const { steps } = examine(kept).examination;
  const comment = `# Found by fuzzing: ${printable(fault.message)}`;
  return { fault, transcript: reproduction(game, settings, steps, [comment]) };
}
