import * as Schema from "effect/Schema";

export const WALL = "#";
export const HALLWAY = ".";
export const SPROUT = "@";

/** The most rows that a maze may have, and the most columns. */
export const LONGEST_SIDE = 5000;

/** Counted from 0 at the top left corner of the outer wall. */
export const Cell = Schema.Struct({ row: Schema.NonNegativeInt, column: Schema.NonNegativeInt });
export type Cell = typeof Cell.Type;

export const Rat = Schema.Literal("Jen", "Steve");
export type Rat = typeof Rat.Type;
export const RATS = Rat.literals;

/** How a rat is drawn, and written in a maze file. */
export const LETTERS: Readonly<Record<Rat, string>> = { Jen: "J", Steve: "S" };
export const BOTH_RATS = "&";

/** A maze as it is before the race. */
export const Maze = Schema.Struct({
  /** Walls, hallways and sprouts. The rats are not drawn in. */
  rows: Schema.Array(Schema.String.pipe(Schema.maxLength(LONGEST_SIDE))).pipe(
    Schema.maxItems(LONGEST_SIDE),
  ),
  starts: Schema.Struct({ Jen: Cell, Steve: Cell }),
  sprouts: Schema.Int,
});
export type Maze = typeof Maze.Type;

export const Direction = Schema.Literal("up", "left", "down", "right");
export type Direction = typeof Direction.Type;
export const DIRECTIONS = Direction.literals;

export function neighbour({ row, column }: Cell, direction: Direction, distance = 1): Cell {
  switch (direction) {
    case "up":
      return { row: row - distance, column };
    case "left":
      return { row, column: column - distance };
    case "down":
      return { row: row + distance, column };
    case "right":
      return { row, column: column + distance };
  }
}

export const sameCell = (one: Cell, other: Cell): boolean =>
  one.row === other.row && one.column === other.column;

/** A cell as one number, for sets. */
export const cellKey = ({ row, column }: Cell): number => row * LONGEST_SIDE + column;

export const widthOf = ({ rows }: Maze): number => rows[0]?.length ?? 0;
