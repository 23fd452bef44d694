/** What `ludolog report` finds, as `--format json` prints it. Lists have the most frequent first. */
import type { GameMap, Problem } from "@ludolog/core";

/** A turn of a log, or a line of a transcript. */
export interface Spot {
  readonly file: string;
  readonly unit: "turn" | "line";
  readonly number: number;
  /** For the user to paste: it shows what happened there. */
  readonly show: string;
}

export interface Spread {
  readonly least: number;
  readonly median: number;
  readonly most: number;
  /** How many sessions are from `from` up to, but not including, `to`. A wider last bar has the outliers. */
  readonly bars: readonly {
    readonly from: number;
    readonly to: number;
    readonly sessions: number;
  }[];
}

export type SessionResult = "won" | "lost" | "finished" | "left" | "crashed" | "damaged";

export interface PlaceCount {
  /** Null in a game that doesn't say where a player is. */
  readonly place: string | null;
  readonly sessions: number;
  readonly times: number;
}

export interface Exchange {
  /** Null for the opening. */
  readonly input: string | null;
  readonly reply: readonly string[];
}

export interface Note {
  readonly text: string;
  readonly place: string | null;
  readonly spot: Spot;
  readonly before: readonly Exchange[];
  readonly after: readonly Exchange[];
}

export interface Crash {
  readonly message: string;
  readonly sessions: number;
  readonly times: number;
  /** Of the example. It is null if nothing was typed. */
  readonly input: string | null;
  readonly example: Spot;
  /** Null where no log has this as its first crash, which is the one that `shrink` keeps. */
  readonly shrink: string | null;
}

/** Why a typed line had no effect. */
export type FailureKind = "misunderstood" | "stockReply";

/** What today's file makes of a line. It is `unknown` if the session now goes another way. */
export type Retried = "understood" | FailureKind | "unknown";

export interface FailedLine {
  readonly input: string;
  readonly sessions: number;
  readonly times: number;
  readonly places: readonly PlaceCount[];
  /** Of the example. */
  readonly reply: string;
  readonly example: Spot;
  /** Null without `-f`. */
  readonly today: Retried | null;
}

export interface Coverage {
  readonly kind: string;
  readonly parts: readonly { readonly name: string; readonly sessions: number }[];
}

export interface DeadEnd {
  /** Null if the game couldn't be won from its start, or time alone did it. */
  readonly input: string | null;
  readonly cause: "move" | "time" | "start";
  readonly place: string | null;
  /** Whether a win was found from just before. If not, it may have been lost earlier. */
  readonly isExact: boolean;
  readonly sessions: number;
  readonly example: Spot;
  /** Null without `-f`. */
  readonly today: Standing | null;
}

export interface Winnability {
  /** Of the sessions that weren't won: how many met a dead end, met none, and can't be told. */
  readonly stuck: number;
  readonly winnable: number;
  readonly unknown: number;
  /** Also those that a player undid or restarted from, and may have won after. */
  readonly deadEnds: readonly DeadEnd[];
}

export interface VisitedMap extends GameMap {
  readonly places: readonly (GameMap["places"][number] & {
    /** How many sessions came there, and how many stopped there. */
    readonly visits: number;
    readonly quits: number;
  })[];
}

/** A few turns of one session. The spot is the last of them. */
export interface Scene {
  readonly spot: Spot;
  readonly exchanges: readonly Exchange[];
}

export type FindingKind = "crash" | "dead-end" | "give-up" | "failed-idea";

/** What today's file makes of a finding. It is `unknown` if those sessions now go another way. */
export type Standing = "open" | "mended" | "unknown";

/** One thing to fix, however many ways players came upon it. */
export interface Finding {
  readonly kind: FindingKind;
  readonly summary: string;
  readonly sessions: number;
  /** What was typed; where players gave up, what they typed last. */
  readonly inputs: readonly { readonly input: string; readonly sessions: number }[];
  readonly scenes: readonly Scene[];
  /** Null without `-f`, and for what it doesn't try. */
  readonly today: Standing | null;
}

export interface Report {
  /** The worst first, and the mended last. */
  readonly findings: readonly Finding[];
  readonly game: string;
  readonly title: string;
  /** The game's file, as most sessions had it, and the one given with `-f`. */
  readonly file: string | null;
  readonly todaysFile: string | null;
  readonly logs: number;
  readonly transcripts: number;
  /** How many of the logs are forks, moves or copies of another, and so no further session. */
  readonly repeats: number;
  readonly sessions: number;
  /** Those on that very version of the file. Only they count in `coverage` and `map`. */
  readonly sessionsOnFile: number;
  readonly inputs: Spread;
  /** Null if there are only transcripts, which have no times. */
  readonly seconds: Spread | null;
  /** Whether the game says when it has been won. */
  readonly canBeWon: boolean;
  readonly outcomes: readonly { readonly outcome: SessionResult; readonly sessions: number }[];
  readonly stops: readonly PlaceCount[];
  readonly hints: readonly PlaceCount[];
  readonly notes: readonly Note[];
  readonly crashes: readonly Crash[];
  /** Null if the game doesn't say what it fails to understand, and no `:command` was unknown. */
  readonly misunderstood: readonly FailedLine[] | null;
  /** The lines that were understood, but tried in vain. Null if the game doesn't say which. */
  readonly stockReplies: readonly FailedLine[] | null;
  readonly coverage: readonly Coverage[];
  /** Null if the game has no solver, or it wasn't asked. */
  readonly winnability: Winnability | null;
  readonly map: VisitedMap | null;
  /** The files that were left out, or counted only in part. */
  readonly problems: readonly Problem[];
}
