/** How a game looks in a published page. None of it is logged, and a game plays without it. */
import type { Line, Tone } from "../text/line.ts";
import type { Setup } from "./game.ts";

/** A tone follows light and dark; `heading` is the colour of text. */
export type Paint = Tone | `#${string}`;

export interface Shape {
  /** An SVG path in a square of 24 by 24. */
  readonly path: string;
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** Of the stroke. It is 1.5 if absent. */
  readonly width?: number;
}

/** A small picture. Later shapes cover earlier ones. */
export type Sprite = readonly Shape[];

export interface Button {
  /** The line that it types. */
  readonly input: string;
  /** The input, if absent. */
  readonly label?: string;
  readonly icon?: Sprite;
  readonly tone?: Tone;
  /** It keeps its place, but does nothing. */
  readonly disabled?: boolean;
}

export interface ButtonGroup {
  /** For a screen reader, such as "Letters". */
  readonly name: string;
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
}

/** Something that moves on a grid. Draw it facing right: the page turns it the way that it goes. */
export interface Figure {
  readonly sprite: Sprite;
  readonly row: number;
  readonly column: number;
}

/** A board of square tiles. It may be any size: the page asks only for those around the figures. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  tileAt(row: number, column: number): Sprite;
  readonly figures: readonly Figure[];
}

/** What stays in view while the output scrolls. */
export interface Display {
  /** In place of the game's title, for one that comes from its file. */
  readonly title?: string;
  readonly scores?: readonly Score[];
  readonly pictures?: readonly Picture[];
  /** A row of letter tiles. An empty string is a blank one. */
  readonly word?: readonly string[];
  /** Text that must stay aligned. A reply's own `Layouts` lines are then for screen readers alone. */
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

export interface Page<State, Content = unknown, Options = unknown> {
  /** For the menu of games, and beside the title. */
  readonly icon?: Sprite;
  /** Unlike `suggest`, these are shown, so they must follow from what the player can see. */
  buttons?(state: State, setup: Setup<Content, Options>): readonly ButtonGroup[];
  display?(state: State, setup: Setup<Content, Options>): Display;
  /** Touch pads for a game with a `screen`. Without them, it gets one for its `arrows`. */
  readonly pads?: readonly Pad[];
}
