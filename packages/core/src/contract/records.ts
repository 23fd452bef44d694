import type { Line } from "../text/line.ts";
import type { Context, Setup } from "./game.ts";
import type { JsonSchema } from "./json-schema.ts";

/** What the shell lays out for a request. None of it reaches the log unless the outcome tells. */
export interface Desk<Entry> {
  /** Every entry that this game has stored in this home, oldest first. */
  readonly entries: readonly Entry[];
  /** The player's local date, as YYYY-MM-DD. */
  readonly today: string;
  /** Shared by a session's resumes and forks, which may all make the same request again. */
  readonly sessionId: string;
  /** The line typed in answer to a private question. */
  readonly privateAnswer: string | undefined;
}

/** A pure description of a visit to the records. The shell runs it; replay never does. */
export type RecordsRequest<Entry, Outcome> = (desk: Desk<Entry>) => {
  readonly outcome: Outcome;
  readonly append?: readonly Entry[];
};

/** Entries that a player may want gone, such as all that is known of one person. */
export interface Erasure<Entry> {
  /** For its button, such as "Remove Ann". */
  readonly label: string;
  /** What comes of it, which the player is told first. */
  readonly effect: string;
  covers(entry: Entry): boolean;
}

/** Append-only entries that outlive a session, such as players and scores. */
export interface Records<State, Event, Content, Options, Entry = unknown, Outcome = unknown> {
  readonly entry: JsonSchema<Entry>;
  readonly outcome: JsonSchema<Outcome>;
  /**
   * The request that this state waits on. It is asked again until the outcome's events clear it.
   * In the `askingPrivately` phase it is asked only once the player has answered.
   */
  request(state: State, setup: Setup<Content, Options>): RecordsRequest<Entry, Outcome> | undefined;
  /** One last request when the player leaves. Its events should not change the state. */
  onLeaving?(
    state: State,
    setup: Setup<Content, Options>,
  ): RecordsRequest<Entry, Outcome> | undefined;
  decide(outcome: Outcome, state: State, context: Context<Content, Options>): readonly Event[];
  /** This game's part of `ludolog stats [PLAYER]`; no lines if there is nothing to tell. */
  stats(entries: readonly Entry[], player: string | undefined): readonly Line[];
  /** The same for `stats --json`: a row of plain JSON for each player, world or the like. */
  statsData?(entries: readonly Entry[], player: string | undefined): readonly object[];
  /** What a page's player may erase, since they have no file to edit. */
  erasures?(entries: readonly Entry[]): readonly Erasure<Entry>[];
}

/** Checks records against their own entry and outcome types, which the engine needn't know. */
export function defineRecords<State, Event, Content, Options, Entry, Outcome>(
  records: Records<State, Event, Content, Options, Entry, Outcome>,
): Records<State, Event, Content, Options> {
  // Sound because the shell and the engine pass in only values that fit `entry` and `outcome`.
  return records as Records<State, Event, Content, Options>;
}
