import { err, ok, Result } from "neverthrow";
import type { Game } from "../contract/game.ts";
import { evolve } from "../engine/evolve.ts";
import type { Session } from "../engine/session.ts";
import { asError } from "../errors.ts";
import { parseJson } from "../parse-json.ts";
import { describeProblem, type Problem } from "../problem.ts";
import type { Header, LoggedTurn } from "./format.ts";
import { findGame, newerRules, readHeader } from "./read-header.ts";
import { readTurn } from "./read-turn.ts";
import { openSession } from "./settings.ts";

/** A log's text, a line at a time, so that a long one is never whole in memory. */
export interface LogText {
  readonly name: string;
  /** As `split("\n")` would give them: the last is what follows the last newline. */
  readonly lines: Iterable<string>;
}

export interface FoldedTurn extends LoggedTurn {
  readonly line: number;
  /** The rules version that the turn was played under. */
  readonly rules: number;
  readonly before: Session;
  readonly session: Session;
}

export interface FoldedLog {
  readonly header: Header;
  /** The session before its first turn. */
  readonly opened: Session;
  /** The session after the last turn that was read. */
  readonly session: Session;
  /** The number of the last line, if it was cut short and so left out. */
  readonly cutLine: number | undefined;
}

export interface ReadOptions {
  /** The last turn to read. Later lines aren't looked at, so they may be damaged. */
  readonly until?: number | undefined;
  readonly visit?: (turn: FoldedTurn) => void;
}

/** Folds a log's stored events. It decides nothing and performs nothing. */
export function readLog(
  text: LogText,
  games: readonly Game[],
  options: ReadOptions = {},
): Result<FoldedLog, Problem> {
  const lines = text.lines[Symbol.iterator]();
  try {
    return tryOpening(lines.next().value ?? "", games)
      .andThen((opening) => opening)
      .mapErr((message): Problem => ({ line: 1, message }))
      .andThen(({ header, opened }) => foldTurns(lines, header, opened, options))
      .mapErr((problem) => ({ ...problem, file: text.name }));
  } finally {
    lines.return?.();
  }
}

const tryOpening = Result.fromThrowable(
  readOpening,
  (thrown) => `the game can't start from this header (${asError(thrown)})`,
);

function readOpening(
  line: string,
  games: readonly Game[],
): Result<Pick<FoldedLog, "header" | "opened">, string> {
  return readHeader(line).andThen((header) =>
    findGame(games, header.game).andThen((game) => {
      const tooNew = newerRules(game, header.rules);
      if (tooNew !== undefined) return err(tooNew);
      return openSession(game, header)
        .map((opened) => ({ header, opened }))
        .mapErr((problems) => problems.map(describeProblem).join("; "));
    }),
  );
}

function foldTurns(
  lines: Iterator<string>,
  header: Header,
  opened: Session,
  { until = Number.POSITIVE_INFINITY, visit }: ReadOptions,
): Result<FoldedLog, Problem> {
  let session = opened;
  let rules = header.rules;
  for (let line = 2; session.turns <= until; line++) {
    const next = lines.next();
    if (next.done) break;
    const json = parseJson(next.value);
    if (json.isErr()) {
      if (next.value.trim() === "") continue;
      if (lines.next().done) return ok({ header, opened, session, cutLine: line });
      return err({ line, message: `this line is ${json.error}` });
    }
    try {
      const read = readTurn(json.value, session, rules);
      if (read.isErr()) return err({ line, message: read.error });
      const { turn, at, input, events } = read.value;
      if (typeof input !== "string" && input.type === "resume") {
        const tooNew = newerRules(session.game, input.rules);
        if (tooNew !== undefined) return err({ line, message: tooNew });
        rules = input.rules;
      }
      const before = session;
      session = evolve(before, input, events);
      visit?.({ turn, at, input, events, line, rules, before, session });
    } catch (thrown) {
      return err({ line, message: `this turn's events don't fit the game (${asError(thrown)})` });
    }
  }
  return ok({ header, opened, session, cutLine: undefined });
}
