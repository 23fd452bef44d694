/** How a game looks in a published page. None of it is logged, and a game plays without it. */

import type { Line, Tone } from "../text/line.ts";
import type { GameEvent, Setup } from "./game.ts";

/** A tone follows light and dark; `heading` is the colour of text. */
export type Paint = Tone | `#${string}`;

export interface PathShape {
  /** An SVG path in a square of 24 by 24. */
  readonly path: string;
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** Of the stroke. It is 1.5 if absent. */
  readonly width?: number;
}

export interface TextShape {
  readonly text: string;
  /** The colour of text, if absent. */
  readonly fill?: Paint;
  /** Of the type. If absent, it is as large as suits the square. */
  readonly size?: number;
  /** Where its middle is. Each is 12 if absent. */
  readonly x?: number;
  readonly y?: number;
}

export type Shape = PathShape | TextShape;

/** A small picture. Later shapes cover earlier ones. */
export type Sprite = readonly Shape[];

export interface Button {
  /** The line that it types. */
  readonly input: string;
  /** The input, if absent. */
  readonly label?: string;
  /** For a screen reader, where the label is too short to tell. */
  readonly name?: string;
  readonly icon?: Sprite;
  readonly tone?: Tone;
  /** It keeps its place, but does nothing. */
  readonly disabled?: boolean;
  /** It only begins a line, for the player to finish. */
  readonly unfinished?: boolean;
  /** Its place in a group that has a `size`, from 0. */
  readonly at?: { readonly row: number; readonly column: number };
}

export interface ButtonGroup {
  /** For a screen reader, such as "Letters". */
  readonly name: string;
  readonly buttons: readonly Button[];
  /** Makes it a board of its own, on which each button has a place. */
  readonly size?: { readonly rows: number; readonly columns: number };
}

/** Text that can be tapped wherever the game has shown it. */
export interface Phrase {
  readonly text: string;
  /** What a tap offers. If there is only one, the tap presses it. */
  readonly buttons: readonly Button[];
}

export interface Score {
  readonly name: string;
  readonly value: number | string;
  readonly tone?: Tone;
}

export interface Picture {
  readonly sprite: Sprite;
  readonly caption?: string;
  /** Of a ring that makes it stand out. */
  readonly tone?: Tone;
  /** Whenever this changes, the picture is turned over like a card. */
  readonly id?: number | string;
}

/** Something that moves on a grid. Draw it facing right: the page turns it the way that it goes. */
export interface Figure {
  readonly sprite: Sprite;
  readonly row: number;
  readonly column: number;
}

/** A board of square tiles. It may be any size: the page asks only for those in view. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  tileAt(row: number, column: number): Sprite;
  readonly figures?: readonly Figure[];
  /** The line that a tap types, if any. */
  inputAt?(row: number, column: number): string | undefined;
  /** The same for a long press or a right click. */
  otherInputAt?(row: number, column: number): string | undefined;
  /** What a screen reader calls the tile. */
  labelAt?(row: number, column: number): string | undefined;
  /** What the figures are after. A view with none of them in it points to the nearest. */
  targets?(): readonly Figure[];
}

/** A win or a loss. */
export interface Verdict {
  /** Such as "You win!". */
  readonly text: string;
  readonly tone?: Tone;
}

/** What stays in view while the output scrolls. */
export interface Display {
  /** In place of the game's title, for one that comes from its file. */
  readonly title?: string;
  /** Where the player is. With the scores, it tells one session from another. */
  readonly place?: string | undefined;
  /** Who is playing. The page offers to start a session for somebody else. */
  readonly player?: string;
  /** One of the page's `images`. It goes above the reply in which it changes. */
  readonly image?: string | undefined;
  /** If the same turn goes on to a state without one, the page stops at this until Next. */
  readonly verdict?: Verdict | undefined;
  readonly scores?: readonly Score[];
  readonly pictures?: readonly Picture[];
  /** A row of letter tiles. An empty string is a blank one. */
  readonly word?: readonly string[];
  /** A few words below the pictures and the word. */
  readonly caption?: Line | undefined;
  /** Text that must stay aligned. */
  readonly drawing?: readonly Line[];
  /** In place of what `screen` draws. */
  readonly grid?: Grid;
  /** In place of a prompt that would repeat all this. A screen reader still gets the whole one. */
  readonly prompt?: readonly Line[];
}

/** One player's four ways, as the inputs that they stand for. */
export interface Pad {
  readonly name: string;
  readonly tone?: Tone;
  readonly inputs: Readonly<Record<"up" | "down" | "left" | "right", string>>;
}

/** Image files, by their paths from the folder of the game's file. `publish` puts them in the page. */
export interface Images {
  readonly cover?: string | undefined;
  readonly others?: readonly string[];
}

export interface Page<State, Content = unknown, Options = unknown, Event = GameEvent> {
  /** For the menu of games, and beside the title. */
  readonly icon?: Sprite;
  /** Unlike `suggest`, these are shown, so they must follow from what the player can see. */
  buttons?(state: State, setup: Setup<Content, Options>): readonly ButtonGroup[];
  display?(state: State, setup: Setup<Content, Options>): Display;
  /** Touch pads for a game with a `screen`. Without them, it gets one for its `arrows`. */
  readonly pads?: readonly Pad[];
  /** They too must follow from what the player can see. */
  phrases?(state: State, setup: Setup<Content, Options>): readonly Phrase[];
  images?(setup: Setup<Content, Options>): Images;

  /** In place of `about.help`. A first visit shows the first paragraph. */
  help?(setup: Setup<Content, Options>): readonly string[];
  /** In place of the game's own, where that speaks of a terminal. Nothing means the game's own. */
  view?(
    events: readonly Event[],
    state: State,
    setup: Setup<Content, Options>,
  ): readonly Line[] | undefined;
  history?(state: State, setup: Setup<Content, Options>): readonly Line[];
}
