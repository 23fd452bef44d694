/** What `ludolog diff` finds, as `--format json` prints it. */
import type { Problem } from "@ludolog/core";

export type Change = "same" | "reworded" | "changed";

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

export interface EndingChange {
  readonly before: Outcome;
  readonly now: Outcome;
  /** Where the game names its endings. */
  readonly nameBefore: string | null;
  readonly nameNow: string | null;
}

/** Sessions whose first difference is alike. */
export interface Group {
  readonly change: Exclude<Change, "same">;
  /** Null if they end as they did, or that can't be told. */
  readonly ending: EndingChange | null;
  readonly sessions: number;
  /** The first few. */
  readonly files: readonly string[];
  readonly example: Example;
}

export interface Diff extends Readonly<Record<Change, number>> {
  readonly sessions: number;
  /** How many of the changed ones end otherwise. */
  readonly endingsChanged: number;
  /** Of how many the old ending can't be told. */
  readonly endingsUnknown: number;
  /** Those with another ending first, then the changed, then the reworded. */
  readonly groups: readonly Group[];
  /** Logs that couldn't be compared, in whole or in part. */
  readonly problems: readonly Problem[];
  /** Logs that `-f` doesn't apply to. */
  readonly leftOut: readonly Problem[];
}
