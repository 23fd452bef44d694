/** Reads logs' text: to go on, to fork, and to take one in from a file. */
import {
  type FoldedTurn,
  type Game,
  type Input,
  type LogFault,
  LogReader,
  type LogText,
  readLog,
} from "@ludolog/core";
import { findResumePoint, type ResumePoint } from "@ludolog/core/live";
import type { Result } from "neverthrow";

/** How many of its last turns a session shows when it is opened. */
const TURNS_RESTORED = 60;

export type PastTurn = Pick<FoldedTurn, "turn" | "input" | "events" | "before" | "session">;

export interface Reading {
  readonly reader: LogReader;
  readonly recent: readonly PastTurn[];
  /** How many lines hold the turns that were read. */
  readonly lines: number;
  /** Absent if the game has finished. */
  readonly resumePoint: ResumePoint | undefined;
}

export const logText = (text: string, name = "the log"): LogText => ({
  name,
  lines: text.split("\n"),
});

/** Whether the turn is a tick or a resume in which nothing happened. */
export function isIdle({ events }: Pick<PastTurn, "events">): boolean {
  return events.every(({ type }) => type === "session.Ticked" || type === "session.Resumed");
}

function keepLatest(recent: PastTurn[], turn: PastTurn): void {
  if (!isIdle(turn) && recent.push(turn) > 2 * TURNS_RESTORED) recent.splice(0, TURNS_RESTORED);
}

export function turnsBefore(text: string, turn: number, games: readonly Game[]): PastTurn[] {
  const recent: PastTurn[] = [];
  readLog(logText(text), games, { until: turn - 1, visit: (read) => keepLatest(recent, read) });
  return recent.slice(-TURNS_RESTORED);
}

export function readToEnd(text: LogText, games: readonly Game[]): Result<Reading, LogFault> {
  const recent: PastTurn[] = [];
  let lines = 1;
  const visit = (turn: FoldedTurn): void => {
    lines = turn.line;
    keepLatest(recent, turn);
  };
  return LogReader.open(text, games)
    .andThen((reader) => reader.readOn({ visit }))
    .map((reader) => ({
      reader,
      recent: recent.slice(-TURNS_RESTORED),
      lines,
      resumePoint: findResumePoint(reader, undefined).unwrapOr(undefined),
    }));
}

/** Lines are copied as they are stored, since folding may have upgraded their events. */
export function firstLines(text: string, count: number): string {
  return text
    .split("\n", count)
    .map((line) => `${line.trimEnd()}\n`)
    .join("");
}

/** A new log, and the input that it must go on with if that isn't a plain resume. */
export interface Branch {
  readonly text: string;
  readonly first?: Input;
}

export function forkAt(text: string, turn: number, games: readonly Game[]): Result<Branch, string> {
  return LogReader.open(logText(text), games)
    .andThen((reader) => findResumePoint(reader, turn))
    .map(({ lines, first }) => ({ text: firstLines(text, lines), first }))
    .mapErr((fault) => {
      if (fault._tag === "NoSuchTurn") return `there is no turn ${turn}`;
      return fault._tag === "GameFinished"
        ? `the game had finished by turn ${turn}`
        : fault.message;
    });
}
