/** All that live play needs from outside. Each shell is a set of layers for these. */
import * as Context from "effect/Context";
import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { Game } from "../contract/game.ts";
import type { Input } from "../engine/input.ts";
import type { FileOutcome, FileRequest } from "../engine/save-dialogue.ts";
import type { Session } from "../engine/session.ts";
import type { Step, Turn } from "../engine/turn.ts";
import type { TurnLimit } from "../engine/turn-limit.ts";

/** The outside world failed: `place` can't `action` because of `reason`. */
export class ShellFailure extends Data.TaggedError("ShellFailure")<{
  readonly place: string;
  readonly action: string;
  readonly reason: string;
}> {}

type Io<Value> = Effect.Effect<Value, ShellFailure>;

/** The other end of a live session, such as a pipe, a line editor or a page. */
export class Player extends Context.Tag("Player")<
  Player,
  {
    /** Waits for an input, and gives it with any that are right behind it. The last is a `leave`. */
    next(session: Session): Io<readonly Input[]>;
    /** Shows turns that are already in the journal. */
    show(steps: readonly Step[]): Io<void>;
    /** Puts an input that wasn't typed, such as a tick, in line with those that were. */
    interject(input: Input): Effect.Effect<void>;
    /**
     * While the scope is open, the player can stop a slow turn, during which nothing else runs.
     * It gives false if they have asked to stop already.
     */
    readonly allowInterruption: Effect.Effect<boolean, never, Scope.Scope>;
  }
>() {}

/** The writing end of a log. */
export class Journal extends Context.Tag("Journal")<
  Journal,
  {
    append(steps: readonly Step[], at: number): Io<void>;
    /** Has a turn in the log while the scope is open, so that it stays only if the process dies. */
    ifKilled(turn: Turn, at: number): Effect.Effect<void, ShellFailure, Scope.Scope>;
  }
>() {}

/** Where `$` saves. A save that fails is an outcome like any other, and play goes on. */
export class Files extends Context.Tag("Files")<
  Files,
  { access(request: FileRequest): Effect.Effect<FileOutcome> }
>() {}

/** The entries that outlive sessions, and the sessions that may add to them. */
export class RecordStore extends Context.Tag("RecordStore")<
  RecordStore,
  {
    entriesOf(game: Game): Io<readonly unknown[]>;
    append(game: Game, entries: readonly unknown[]): Io<void>;
    /** Gives a new session its id, and remembers that it began here. */
    readonly claimSession: Io<string>;
    ownsSession(id: string): Io<boolean>;
  }
>() {}

export class Time extends Context.Tag("Time")<
  Time,
  {
    /** Milliseconds since 1970. */
    readonly now: Effect.Effect<number>;
    /** The player's own date, as YYYY-MM-DD. */
    readonly today: Effect.Effect<string>;
    sleep(seconds: number): Effect.Effect<void>;
  }
>() {}

export class Limit extends Context.Tag("Limit")<Limit, TurnLimit>() {}

export type LiveServices = Player | Journal | Files | RecordStore | Time | Limit;
