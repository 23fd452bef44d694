import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import {
  type FoldedLog,
  type Game,
  type LogText,
  type Problem,
  type ReadOptions,
  readHeader,
  readLog,
} from "@ludolog/core";
import { cutLineWarning } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { Result } from "neverthrow";
import { orUnusable, type Unusable } from "../exit.ts";
import { chunksOf, NOT_TEXT } from "../files/chunks.ts";
import { noteInput, noteLoggedSource } from "../files/inputs.ts";
import { LineSplitter } from "../files/line-splitter.ts";
import { reasonOf } from "../files/system-error.ts";
import { type Output, remark } from "../terminal/output.ts";

/** Room for a header with three files of the largest size, escaped. */
const LONGEST_LOG_LINE = 400_000_000;

function* linesOf(path: string): Generator<string> {
  const splitter = new LineSplitter(LONGEST_LOG_LINE);
  noteInput(path);
  let [isFirst, hasHeader] = [true, false];
  for (const chunk of chunksOf(path)) {
    const lines = splitter.push(chunk);
    // Only the header is searched: a power cut can leave zeros at the end of a good log.
    if (isFirst && startsAsBinary(chunk)) throw new Error(NOT_TEXT);
    isFirst = false;
    if (!hasHeader && lines[0] !== undefined) {
      noteLoggedSource(path, readHeader(lines[0]).unwrapOr(undefined)?.file);
      hasHeader = true;
    }
    yield* lines;
  }
  yield splitter.end();
}

function startsAsBinary(chunk: Uint8Array): boolean {
  const [firstLine = ""] = legacyHookDecode(chunk).split("\n", 1);
  return firstLine.includes("\0");
}

/** Streams a log's lines through `use`, and turns a failure to read them into a problem. */
export function withLogText<Value>(
  path: string,
  use: (text: LogText) => Value,
): Result<Value, Problem> {
  return Result.fromThrowable(
    () => use({ name: path, lines: linesOf(path) }),
    (thrown) => ({ file: path, message: `can't read this log: ${reasonOf(thrown)}` }),
  )();
}

export function foldLogFile(
  path: string,
  games: readonly Game[],
  options?: ReadOptions,
): Effect.Effect<FoldedLog, Unusable, Output> {
  let lastSound: number | undefined;
  const visit: ReadOptions["visit"] = (turn) => {
    options?.visit?.(turn);
    lastSound = turn.turn;
  };
  const fold = (text: LogText): Result<FoldedLog, Problem> =>
    readLog(text, games, { ...options, visit });
  const withAdvice = (problem: Problem): Problem => {
    const advice = `The part before it still opens with replay --until ${lastSound} or resume --at ${lastSound}.`;
    return lastSound === undefined
      ? problem
      : { ...problem, message: `${problem.message}\n${advice}` };
  };
  return Effect.suspend(() =>
    orUnusable(withLogText(path, fold).andThen((log) => log.mapErr(withAdvice))),
  ).pipe(
    Effect.tap(({ cutLine }) =>
      cutLine === undefined ? Effect.void : remark(`warning: ${cutLineWarning(path, cutLine)}`),
    ),
  );
}
