import type { WindowSize } from "@ludolog/core";
import type { Mark } from "@ludolog/replay";
import type { Piece } from "./pieces.ts";

/** A turn's views, each as its number among the pieces. */
export type RecordedTurn = readonly [
  input: number,
  output: number,
  events: number,
  changes: number,
  ...screens: number[],
];

/** All that the replay page holds of a log. */
export interface Recording {
  readonly pieces: readonly Piece[];
  readonly turns: readonly RecordedTurn[];
  readonly marks: readonly Mark[];
  /** For a full-screen game, the most room that each of a turn's screens ever takes. */
  readonly screens: readonly WindowSize[];
}
