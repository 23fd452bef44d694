import type { Dice, ValueSpec } from "@ludolog/core";
import * as Schema from "effect/Schema";
import {
  type Cell,
  DIRECTIONS,
  HALLWAY,
  type Maze,
  neighbour,
  SPROUT,
  sameCell,
  WALL,
} from "./maze.ts";

const SHORTEST = 5;
/** The whole maze goes into the log. */
const LONGEST = 2000;
/** How often a dead end is opened into a loop, which gives the rats a choice of ways. */
const LOOP_CHANCE = 0.5;
const JUNCTIONS_PER_SPROUT = 8;

const sidesOf = (size: string): number[] => size.split(/x/i).map(Number);

export const mazeSize: ValueSpec<string> = {
  placeholder: "WxH",
  expected: `a width and a height from ${SHORTEST} to ${LONGEST}, such as 41x15`,
  schema: Schema.String.pipe(
    Schema.pattern(/^\d+x\d+$/i),
    Schema.filter((size) => sidesOf(size).every((side) => side >= SHORTEST && side <= LONGEST)),
  ),
};

type Grid = string[][];

/**
 * Builds a maze of exactly this size, outer wall included, in which every hallway is connected.
 * Junctions lie at odd rows and columns, with a wall or a passage between each two.
 */
export function generateMaze(size: string, dice: Dice): Maze {
  const [width = SHORTEST, height = SHORTEST] = sidesOf(size);
  const oddPart = (side: number): number => side - 1 + (side % 2);
  const grid = Array.from({ length: oddPart(height) }, () =>
    Array<string>(oddPart(width)).fill(WALL),
  );
  const first = { row: 1, column: 1 };
  const last = { row: oddPart(height) - 2, column: oddPart(width) - 2 };

  const free = dig(grid, first, dice).filter((cell) => !sameCell(cell, last));
  // An odd number can't end in a draw.
  const sprouts = Math.floor(free.length / JUNCTIONS_PER_SPROUT) | 1;
  for (const cell of dice.shuffle(free).slice(0, sprouts)) put(grid, cell, SPROUT);

  // An even side gets its extra cell by doubling a line that has no junctions, near the middle.
  const middle = (side: number): number => 2 * Math.floor(side / 4);
  const stretched = <Item>(items: readonly Item[], side: number): Item[] => [
    ...items.slice(0, middle(side) + side - items.length),
    ...items.slice(middle(side)),
  ];
  return {
    rows: stretched(grid, height).map((row) => stretched(row, width).join("")),
    starts: { Jen: first, Steve: { row: height - 2, column: width - 2 } },
    sprouts,
  };
}

/** Tunnels depth first to every junction, and gives all but the one it started from. */
function dig(grid: Grid, start: Cell, dice: Dice): Cell[] {
  const at = ({ row, column }: Cell): string | undefined => grid[row]?.[column];
  const dug: Cell[] = [];
  const path = [start];
  put(grid, start, HALLWAY);
  for (let here = path.at(-1); here !== undefined; here = path.at(-1)) {
    const from = here;
    const walled = DIRECTIONS.filter(
      (way) => at(neighbour(from, way)) === WALL && at(neighbour(from, way, 2)) !== undefined,
    );
    const fresh = walled.filter((way) => at(neighbour(from, way, 2)) === WALL);
    if (fresh.length > 0) {
      const way = dice.pick(fresh);
      const next = neighbour(from, way, 2);
      put(grid, neighbour(from, way), HALLWAY);
      put(grid, next, HALLWAY);
      dug.push(next);
      path.push(next);
    } else {
      const isDeadEnd = from === dug.at(-1) && walled.length > 0;
      if (isDeadEnd && dice.fraction() < LOOP_CHANCE) {
        put(grid, neighbour(from, dice.pick(walled)), HALLWAY);
      }
      path.pop();
    }
  }
  return dug;
}

function put(grid: Grid, { row, column }: Cell, character: string): void {
  const cells = grid[row];
  if (cells !== undefined) cells[column] = character;
}
