/** Published as `ludolog`. It is pure, so it runs in Node and in a browser alike. */
import type { About, Game, GameEvent, OptionValues } from "@ludolog/core";
import {
  type GameSession,
  openLogOf,
  type PlaySettings,
  type Refusal,
} from "@ludolog/core/library";
import { games } from "@ludolog/games";
import {
  type CaseResult,
  type Fuzzed,
  fuzzGame,
  type Keep,
  type NotShown,
  type Shrunk,
  shrinkText,
  type TestCase,
  type Texts,
  testCasesIn,
  toolingFor,
  verifyText,
} from "@ludolog/replay/library";
import type { Result } from "neverthrow";

export type { Game, GameEvent, Span, Tone } from "@ludolog/core";
export type {
  EngineEvent,
  GameSession,
  PlayedTurn,
  PlaySettings,
  Refusal,
  TextFile,
} from "@ludolog/core/library";
export { play } from "@ludolog/core/library";
export type {
  CaseResult,
  Fuzzed,
  Keep,
  NotShown,
  Shrunk,
  TestCase,
  Texts,
} from "@ludolog/replay/library";
export { games };

/** A `Game`, whatever its types. */
export interface AnyGame {
  readonly about: About;
}

function withBuiltIn(more: readonly AnyGame[] = []): Game[] {
  // The engine hands a game only values that the game itself made, so it needs none of their types.
  return [...(more as readonly Game[]), ...Object.values(games)];
}

/**
 * The session at a log's end, with undo and all else folded in. It runs none of the log's inputs.
 *
 * @param more Games besides the built-in ones that the log may be of.
 * @example
 * openLog(readFileSync(path, "utf8"), [myGame]).map((session) => session.state);
 */
export function openLog(text: string, more?: readonly AnyGame[]): Result<GameSession, Refusal> {
  return openLogOf(text, withBuiltIn(more));
}

export interface MoreGames {
  /** Games besides the built-in ones. */
  readonly games?: readonly AnyGame[];
}

export interface VerifySettings extends MoreGames {
  /** The text's path, for reports. A Markdown page needs one, to be known for that. */
  readonly name?: string;
  /** Files that a transcript names but doesn't hold. */
  readonly files?: Texts;
}

export interface Verified {
  /** True only if there was a case, and every case passed. */
  readonly passed: boolean;
  /** The reports of all the cases. */
  readonly report: string;
  readonly cases: readonly CaseResult[];
}

/** Checks a transcript, a log or a Markdown page, as `ludolog verify` does. */
export function verify(text: string, settings: VerifySettings = {}): Verified {
  const { name = "text", files = {} } = settings;
  const cases = verifyText(name, text, files, toolingFor(withBuiltIn(settings.games)));
  const report = cases.map((result) => result.report).join("");
  return { passed: cases.every(({ passed }) => passed), report, cases };
}

/**
 * A test for each transcript, log and Markdown fence among some files. The other files are there
 * for transcripts to read. If there is no case, it gives one that fails.
 *
 * @example
 * const files = import.meta.glob<string>("./tests/**", { query: "?raw", import: "default", eager: true });
 * for (const { name, check } of testCases(files, { games: [game] })) test(name, check);
 */
export function testCases(files: Texts, { games: more }: MoreGames = {}): TestCase[] {
  return testCasesIn(files, toolingFor(withBuiltIn(more)));
}

/** Cuts a log down to a transcript that fails until its fault is fixed, as `ludolog shrink` does. */
export function shrink(
  log: string,
  settings: Keep & MoreGames = {},
): Result<Shrunk, Refusal | NotShown> {
  return shrinkText(log, settings, toolingFor(withBuiltIn(settings.games)));
}

export interface FuzzSettings<Options> extends PlaySettings<Options> {
  /** How many sessions to play. 100 if absent. */
  readonly runs?: number;
}

/** Plays seeded random sessions until one shows a fault, as `ludolog fuzz` does. */
export function fuzz<State, Event extends GameEvent, Content, Options>(
  game: Game<State, Event, Content, Options>,
  settings: FuzzSettings<Options> = {},
): Result<Fuzzed, Refusal> {
  // As in `withBuiltIn`.
  return fuzzGame(game as unknown as Game, settings as FuzzSettings<OptionValues>);
}
