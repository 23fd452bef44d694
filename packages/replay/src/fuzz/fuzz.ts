import {
  asError,
  chanceFrom,
  type Game,
  type OptionValues,
  openSession,
  printable,
  type Settings,
  sameJson,
  TurnStopped,
  type Watchdog,
} from "@ludolog/core";
import { Result } from "neverthrow";
import { type Move, OPENING, type PlayedMove, playMove, startOf } from "../rerun/move.ts";
import { FIRST_SESSION_ID } from "../rerun/own-records.ts";
import { minimise } from "../shrink/minimise.ts";
import { reproduction } from "../shrink/reproduction.ts";
import { HASTE } from "../shrink/shrink.ts";
import { crashFault, Examination, type Fault } from "./examine.ts";
import { chooseInput } from "./inputs.ts";
import { variedOptions } from "./options.ts";
import { keepingGlobals } from "./surroundings.ts";

const INPUTS_PER_SESSION = 200;

export interface Find {
  readonly fault: Fault;
  /** As played, with the options that were varied. */
  readonly settings: Settings;
  /** The fewest inputs that show it, as a test that fails. */
  readonly transcript: string;
}

export interface FuzzedSession {
  readonly turns: number;
  readonly find: Find | undefined;
}

export interface FuzzPlan {
  readonly game: Game;
  /** Those of the first session. */
  readonly settings: Settings;
  /** The options that were given, and so stay as they are. */
  readonly given: Partial<OptionValues>;
  readonly watchdog: Watchdog;
}

/** Plays the session with this number, from 0, and shrinks any fault that it shows. */
export function fuzzSession(plan: FuzzPlan, run: number): FuzzedSession {
  const { game, watchdog } = plan;
  const settings = settingsOfRun(plan, run);
  const dice = chanceFrom(settings.seed)("fuzz inputs");
  const earlier = game.records
    ? chanceFrom(settings.seed)("fuzz records").pick(EARLIER_SESSIONS)
    : 0;
  let [records, turns]: [readonly unknown[], number] = [[], 0];
  for (let session = 0; session <= earlier; session++) {
    const examined = examine(game, settings, watchdog, (index, last) => {
      if (last === undefined) return openingWith(records);
      if (last.session.awaited.type === "nothing" || index > INPUTS_PER_SESSION) return undefined;
      return {
        input: chooseInput(last.session, last.steps.at(-1)?.output ?? [], dice),
        outcomes: [],
      };
    });
    const { fault, moves } = examined;
    turns += examined.turns;
    if (fault) return { turns, find: shrunk(game, settings, watchdog, { fault, moves }) };
    records = asOfEarlierSession(examined.records, session);
  }
  return { turns, find: undefined };
}

/** How many sessions a run plays first, so that its records aren't always empty. */
const EARLIER_SESSIONS = [0, 0, 1, 3];

function openingWith(records: readonly unknown[]): Move {
  return records.length === 0 ? OPENING : { ...OPENING, desk: { today: undefined, records } };
}

/** Each session in memory starts with the same id, which entries may be keyed by. */
function asOfEarlierSession(records: readonly unknown[], session: number): readonly unknown[] {
  return JSON.parse(JSON.stringify(records).replaceAll(FIRST_SESSION_ID, `earlier-${session + 1}`));
}

function settingsOfRun({ game, settings, given }: FuzzPlan, run: number): Settings {
  // Each session has a seed of its own, so that a find repeats without those before it.
  const seed = Number(BigInt.asUintN(53, BigInt(settings.seed) + BigInt(run)));
  const options = { ...settings.options, ...variedOptions(game, given, seed) };
  const varied = { ...settings, seed, options };
  // The file may not suit those options, and saying so is no fault of the game's. Throwing is.
  const isRefused = Result.fromThrowable(() => openSession(game, varied).isErr())().unwrapOr(false);
  return isRefused ? { ...settings, seed } : varied;
}

interface Examined {
  readonly fault: Fault | undefined;
  /** Those that were played, up to any fault. */
  readonly moves: readonly Move[];
  readonly turns: number;
  /** As the session left them. */
  readonly records: readonly unknown[];
}

function examine(
  game: Game,
  settings: Settings,
  watchdog: Watchdog,
  nextMove: (index: number, last: PlayedMove | undefined) => Move | undefined,
): Examined {
  const moves: Move[] = [];
  let last: PlayedMove | undefined;
  let fault: Fault | undefined;
  let turns = 0;
  const playNext = (examination: Examination): boolean => {
    const from = last ?? startOf(examination.opened);
    const move = nextMove(moves.length, last);
    if (move === undefined) {
      fault = examination.finish(from.shell);
      return false;
    }
    moves.push(move);
    fault = examination.watch(from.session, () => {
      last = playMove(from, move);
      turns += last.steps.length;
      return last.steps;
    });
    return fault === undefined;
  };
  try {
    const examination = Examination.of(() => openSession(game, settings));
    if (examination.isErr()) throw new Error("The game's files no longer load");
    const stopped = keepingGlobals(() => watchdog.repeat(() => playNext(examination.value)));
    const records = last?.shell.entriesOf(game) ?? [];
    return { fault: stopped ? crashFault(stopped) : fault, moves, turns, records };
  } catch (thrown) {
    return { fault: crashFault(asError(thrown)), moves, turns, records: [] };
  }
}

function shrunk(
  game: Game,
  settings: Settings,
  watchdog: Watchdog,
  found: { readonly fault: Fault; readonly moves: readonly Move[] },
): Find {
  const isHang = found.fault.crash instanceof TurnStopped;
  const showing = (moves: readonly Move[], limit: Watchdog): Examined | undefined => {
    const again = examine(game, settings, limit, (index) => moves[index]);
    return again.fault?.signature === found.fault.signature ? again : undefined;
  };
  const hasty = isHang ? watchdog.withLimit(watchdog.seconds * HASTE) : watchdog;
  const all = found.moves.length > 0 ? found.moves : [OPENING];
  const [opening = OPENING, ...inputs] = minimise(
    all,
    (moves) => showing(moves, hasty)?.moves.length,
    sameJson,
  );
  // `minimise` always keeps the first item, so that one is only a stand-in.
  const [, ...records] = minimise<unknown>(
    [null, ...(opening.desk?.records ?? [])],
    (kept) => showing([openingWith(kept.slice(1)), ...inputs], hasty) && kept.length,
    sameJson,
  );
  const fewest = [openingWith(records), ...inputs];
  // What hung under the shorter limit may only be slow.
  const confirmed = showing(fewest, watchdog);
  const fault = confirmed?.fault ?? found.fault;
  const preamble = [`# Found by fuzzing: ${printable(fault.message)}`, "@ strict"];
  const heading = { game, settings, turnLimit: watchdog.seconds, preamble };
  return { fault, settings, transcript: reproduction(heading, confirmed ? fewest : all) };
}
