import {
  asError,
  awaited,
  chanceFrom,
  type Game,
  printable,
  type Settings,
  sameJson,
} from "@ludolog/core";
import { minimise } from "../shrink/minimise.ts";
import { type Move, OPENING } from "../shrink/move.ts";
import { reproduction } from "../shrink/reproduction.ts";
import { crashFault, Examination, type Fault } from "./examine.ts";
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
  const { fault, moves, turns } = examine(game, settings, (index, { session, steps }) => {
    if (index === 0) return OPENING;
    if (awaited(session) === "nothing") return undefined;
    const input = chooseInput(session, steps.at(-1)?.output ?? [], dice);
    return index > INPUTS_PER_SESSION ? undefined : { input, outcomes: [] };
  });
  return { turns, find: fault && shrunk(game, settings, moves, fault) };
}

interface Examined {
  readonly fault: Fault | undefined;
  /** Those that were played, up to any fault. */
  readonly moves: readonly Move[];
  readonly turns: number;
}

function examine(
  game: Game,
  settings: Settings,
  nextMove: (index: number, examination: Examination) => Move | undefined,
): Examined {
  const moves: Move[] = [];
  try {
    const examination = new Examination(game, settings);
    let fault: Fault | undefined;
    while (fault === undefined) {
      const move = nextMove(moves.length, examination);
      if (move === undefined) break;
      moves.push(move);
      fault = examination.play(move);
    }
    fault ??= examination.finish();
    if (fault === undefined) examination.showStatistics();
    return { fault, moves, turns: examination.steps.length };
  } catch (thrown) {
    // From a member that no turn calls, such as `suggest` or `stats`.
    return { fault: crashFault(asError(thrown), false), moves, turns: moves.length };
  }
}

function shrunk(game: Game, settings: Settings, moves: readonly Move[], found: Fault): Find {
  let fault = found;
  const trial = (candidate: readonly Move[]): number | undefined => {
    const again = examine(game, settings, (index) => candidate[index]);
    if (again.fault?.signature !== found.signature) return undefined;
    fault = again.fault;
    return again.moves.length;
  };
  const kept = minimise(moves.length > 0 ? moves : [OPENING], trial, sameJson);
  const comments = [
    `# Found by fuzzing: ${printable(fault.message)}`,
    ...(fault.failsVerify
      ? []
      : ["# Only fuzz sees this fault: as a test, this transcript would pass."]),
  ];
  return { fault, transcript: reproduction(game, settings, kept, comments) };
}
