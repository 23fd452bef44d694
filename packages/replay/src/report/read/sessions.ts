/** Logs and transcripts, read as the same thing: sessions, a turn at a time. */
import type { FileReader, GameEvent, LoggedInput, LogText, Problem, Session } from "@ludolog/core";
import type { Case } from "../../verify/cases.ts";
import type { Edition } from "./editions.ts";

export type FileContent =
  | { readonly type: "log"; readonly text: LogText }
  | { readonly type: "transcripts"; readonly cases: readonly Case[]; readonly reader: FileReader };

export interface ReportFile {
  readonly path: string;
  /** Lends the content to `use`, and gives its problems or else why the file can't be read. */
  read(use: (content: FileContent) => readonly Problem[]): readonly Problem[];
}

export interface SessionStart {
  readonly file: string;
  readonly type: FileContent["type"];
  /** Forks and moved copies of a log share it. */
  readonly id: string | undefined;
  readonly opened: Session;
  readonly edition: Edition;
}

export interface SeenTurn {
  /** In a transcript, the number of its line. */
  readonly number: number;
  readonly at: number | undefined;
  readonly input: LoggedInput;
  readonly events: readonly GameEvent[];
  readonly before: unknown;
  readonly state: unknown;
  /** Few are wanted, and wording one costs more than the rest of the turn. */
  reply(events?: readonly GameEvent[]): readonly string[];
}

export interface SessionListener {
  add(turn: SeenTurn): void;
  /** `isWhole` is false if the rest couldn't be read. */
  end(isWhole: boolean): void;
}

/** Gives nothing for a session that isn't wanted. */
export type Listen = (start: SessionStart) => SessionListener | undefined;
