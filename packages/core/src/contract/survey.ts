/** What a game tells `ludolog report` and `diff`. None of it is logged, so it may change at any time. */
import type { Context, Setup } from "./game.ts";

/** Something that an author made, and that a player may never meet. */
export interface Part {
  /** Unique in the game. A part that is a place has that place's id. */
  readonly id: string;
  /** The heading that it is listed under, such as "rooms". */
  readonly kind: string;
  readonly name: string;
}

export interface MapPlace {
  /** As `place` gives it. */
  readonly id: string;
  readonly name: string;
  /** Lines below the name, such as what lies there. */
  readonly details?: readonly string[];
  /** The game ends there. */
  readonly isEnd?: boolean;
}

/** A way in one direction. The way back is another link. */
export interface MapLink {
  readonly from: string;
  readonly to: string;
  readonly label: string;
  /** An ordinary way, if absent. The player is sent along a `forced` one, and only sees along a `view`. */
  readonly kind?: "forced" | "view";
  /** Asks for `to` to be drawn above `from`, and not below it. */
  readonly rises?: boolean;
}

export interface GameMap {
  readonly title: string;
  readonly places: readonly MapPlace[];
  readonly links: readonly MapLink[];
}

export interface Survey<State, Event, Content = unknown, Options = unknown> {
  /** Whether the event means that the game couldn't make sense of what was typed. */
  isMisunderstanding?(event: Event): boolean;
  /** Whether the event is a reply that fits anything, to a line for which the author wrote none. */
  isStockReply?(event: Event, setup: Setup<Content, Options>): boolean;
  /** Whether the event turns a line away only because of when it came, such as in the dark. */
  isIllTimed?(event: Event): boolean;
  /**
   * What a line that came to nothing shows to be missing, as a sentence. Lines with the same one are
   * one finding. `events` are the turn's, up to the one that failed, and `state` is after them.
   */
  lack?(events: readonly Event[], state: State, setup: Setup<Content, Options>): string | undefined;
  /** An id for what a move did, however it was worded. Dead ends with the same one are one finding. */
  deed?(events: readonly Event[], setup: Setup<Content, Options>): string | undefined;
  /** Whether the event begins the game again. */
  isRestart?(event: Event): boolean;
  /** What happened in the event, without what only words it; nothing, if that is all it does. */
  gist?(event: Event): unknown;
  /** Whether the event gives help. `?` always counts. */
  isHint?(event: Event): boolean;
  /** Where the player is, such as "level 3". It is called after every turn. */
  place?(state: State, setup: Setup<Content, Options>): string;
  /** The title of the work in the file. Files of one name and other titles aren't versions of it. */
  title?(setup: Setup<Content, Options>): string;
  /** What to call a place, if `place` gives ids. */
  placeName?(place: string, setup: Setup<Content, Options>): string;
  /** How the game has ended, if it has. */
  ending?(state: State): "won" | "lost" | undefined;
  /** The name of the ending that the event brings, if it has one. */
  endingName?(event: Event): string | undefined;
  parts?(setup: Setup<Content, Options>): readonly Part[];
  /** The ids of the parts that the player meets in this event. */
  met?(event: Event, setup: Setup<Content, Options>): readonly string[];
  map?(setup: Setup<Content, Options>): GameMap;
  /**
   * Whether the game can still be won, or nothing if neither answer is proved. `effort` is above 0
   * and at most 1: the share of about a second's work, in steps, that the search may take.
   */
  canWin?(state: State, context: Context<Content, Options>, effort: number): boolean | undefined;
}
