import type { Leg } from "./events.ts";
import { type Cell, DIRECTIONS, neighbour, SPROUT, WALL } from "./maze.ts";

interface Exploration {
  /** The nearest cell with the wanted character. */
  readonly found: Cell | undefined;
  /** `UNREACHED`, `START`, or 1 more than the index of the direction that led to the cell. */
  arrivalAt(cell: Cell): number;
}

const UNREACHED = 0;
const START = DIRECTIONS.length + 1;

/** A breadth-first search. The rows may be ragged or open at the edge, as a faulty file's are. */
function explore(rows: readonly string[], starts: readonly Cell[], wanted?: string): Exploration {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const arrivals = new Uint8Array(rows.length * width);
  const indexOf = ({ row, column }: Cell): number => row * width + column;
  const arrivalAt = (cell: Cell): number => arrivals[indexOf(cell)] ?? START;

  for (const start of starts) arrivals[indexOf(start)] = START;
  for (let frontier = starts; frontier.length > 0; ) {
    const beyond: Cell[] = [];
    for (const from of frontier) {
      let arrival = 0;
      for (const direction of DIRECTIONS) {
        arrival++;
        const cell = neighbour(from, direction);
        const character = rows[cell.row]?.[cell.column] ?? WALL;
        if (character === WALL || arrivalAt(cell) !== UNREACHED) continue;
        arrivals[indexOf(cell)] = arrival;
        if (character === wanted) return { found: cell, arrivalAt };
        beyond.push(cell);
      }
    }
    frontier = beyond;
  }
  return { found: undefined, arrivalAt };
}

/** Gives a test of whether a cell can be walked to from any of the starts. */
export function reachFrom(
  rows: readonly string[],
  starts: readonly Cell[],
): (cell: Cell) => boolean {
  const { arrivalAt } = explore(rows, starts);
  return (cell) => arrivalAt(cell) !== UNREACHED;
}

/** A shortest way to a sprout, which is empty if none can be reached. */
export function wayToSprout(rows: readonly string[], from: Cell): Leg[] {
  const { found, arrivalAt } = explore(rows, [from], SPROUT);
  const legs: Leg[] = [];
  let cell = found ?? from;
  for (;;) {
    const direction = DIRECTIONS[arrivalAt(cell) - 1];
    if (direction === undefined) return legs.reverse();
    const sameLeg = legs.at(-1)?.direction === direction ? legs.pop() : undefined;
    legs.push({ direction, steps: (sameLeg?.steps ?? 0) + 1 });
    cell = neighbour(cell, direction, -1);
  }
}
