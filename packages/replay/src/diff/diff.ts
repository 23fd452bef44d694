/** What `ludolog diff` finds, as `--format json` prints it. */
import type { Problem } from "@ludolog/core";

export type Change = "same" | "reworded" | "changed";

/** How a session stands at its last turn. A win stands even if play went on. */
export type Outcome = "won" | "lost" | "finished" | "crashed" | "unfinished";

export interface Example {
  readonly file: string;
  readonly turn: number;
  /** As `replay` shows it. */
  readonly input: string;
  /** The replies or, where those don't differ or can't be told, the events. */
  readonly before: readonly string[];
  readonly now: readonly string[];
}

/** Sessions whose first difference is alike. */
export interface Group {
  readonly change: Exclude<Change, "same">;
  /** Null if they end as they did. */
  readonly ending: { readonly before: Outcome; readonly now: Outcome } | null;
  readonly sessions: number;
  /** The first few. */
  readonly files: readonly string[];
  readonly example: Example;
}

export interface Diff extends Readonly<Record<Change, number>> {
  readonly sessions: number;
  /** How many of the changed ones end otherwise. */
  readonly endingsChanged: number;
  /** Those with another ending first, then the changed, then the reworded. */
  readonly groups: readonly Group[];
  /** Logs that couldn't be compared, in whole or in part. */
  readonly problems: readonly Problem[];
  /** Logs that `-f` doesn't apply to. */
  readonly leftOut: readonly Problem[];
}
