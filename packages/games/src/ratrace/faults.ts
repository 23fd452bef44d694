import { counted, type Problem } from "@ludolog/core";
import {
  BOTH_RATS,
  type Cell,
  HALLWAY,
  LETTERS,
  RATS,
  type Rat,
  SPROUT,
  sameCell,
  WALL,
} from "./maze.ts";
import { reachFrom } from "./search.ts";

/** A row of a maze file, and its place there. */
export interface FileRow {
  readonly line: number;
  readonly indent: number;
  readonly written: string;
  /** The same with one code unit for each character, so that an index is a column. */
  readonly cells: string;
}

/** Many mazes in the wild write the second rat as P. */
export const RAT_CHARACTERS: Readonly<Record<Rat, string>> = {
  Jen: `${LETTERS.Jen}${BOTH_RATS}`,
  Steve: `${LETTERS.Steve}P${BOTH_RATS}`,
};

type FirstSeen = Readonly<Record<Rat, Cell | undefined>>;

export function ratsIn(rows: readonly FileRow[]): FirstSeen {
  const find = (rat: Rat): Cell | undefined => {
    const pattern = new RegExp(`[${RAT_CHARACTERS[rat]}]`);
    const row = rows.findIndex(({ cells }) => pattern.test(cells));
    const column = rows[row]?.cells.search(pattern);
    return column === undefined ? undefined : { row, column };
  };
  return { Jen: find("Jen"), Steve: find("Steve") };
}

/** What is missing, then each fault that has a place, in the order of the file. */
export function* faultsIn(rows: readonly FileRow[], rats: FirstSeen): Generator<Problem> {
  for (const rat of RATS) {
    if (rats[rat] === undefined) {
      yield { message: `${rat} is missing: put ${LETTERS[rat]} in a hallway` };
    }
  }
  if (!rows.some(({ cells }) => cells.includes(SPROUT))) {
    yield { message: `there are no sprouts: put ${SPROUT} in a hallway` };
  }

  const width = usualWidth(rows);
  const faultsAt = cellCheck(rows, rats);
  for (const [row, fileRow] of rows.entries()) {
    const { cells } = fileRow;
    const misfitAt = cells.length === width ? undefined : Math.min(cells.length, width);
    for (let column = 0; column <= cells.length; column++) {
      if (column === misfitAt) {
        const message = `the maze is not rectangular: this row has ${counted(cells.length, "cell")}, not ${width}`;
        yield { ...placeOf(fileRow, column), message };
      }
      if (column === cells.length || cells[column] === WALL) continue;
      for (const message of faultsAt({ row, column }, fileRow)) {
        yield { ...placeOf(fileRow, column), message };
      }
    }
  }
}

function placeOf({ line, indent }: FileRow, column: number): { line: number; column: number } {
  return { line, column: indent + column + 1 };
}

/** The commonest width, so that a slip in the first row isn't blamed on all the others. */
function usualWidth(rows: readonly FileRow[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0];
}

/** Gives a check of any cell that isn't a wall. */
function cellCheck(
  rows: readonly FileRow[],
  rats: FirstSeen,
): (cell: Cell, fileRow: FileRow) => string[] {
  const known = HALLWAY + SPROUT + RAT_CHARACTERS.Jen + RAT_CHARACTERS.Steve;
  const grid = rows.map(({ cells }) => cells);
  // A rat that is missing might be meant to stand next to any sprout.
  const isReachable =
    rats.Jen && rats.Steve ? reachFrom(grid, [rats.Jen, rats.Steve]) : (): boolean => true;

  const doubling = (rat: Rat, cell: Cell, character: string): string[] => {
    const first = rats[rat];
    const firstRow = first && rows[first.row];
    if (!firstRow || sameCell(first, cell) || !RAT_CHARACTERS[rat].includes(character)) return [];
    const { line, column } = placeOf(firstRow, first.column);
    return [`${rat} is already in the maze, at line ${line}, column ${column}`];
  };

  return (cell, { cells, written }) => {
    const { row, column } = cell;
    const character = cells.charAt(column);
    // A run of spaces is one fault.
    if (character === " " && cells[column - 1] === " ") return [];
    if (!known.includes(character)) return [unknown([...written][column] ?? character)];
    const isOnEdge =
      row === 0 || row === rows.length - 1 || column === 0 || column === cells.length - 1;
    const faults = isOnEdge ? [`a gap in the outer wall: "${character}" should be ${WALL}`] : [];
    if (character === HALLWAY) return faults;
    if (character !== SPROUT)
      return faults.concat(RATS.flatMap((rat) => doubling(rat, cell, character)));
    return isReachable(cell) ? faults : [...faults, "neither rat can reach this sprout"];
  };
}

/** The code is given too where the character may be invisible, or look like another. */
function unknown(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  const code = /[ -~]/.test(character) ? "" : ` (U+${hex})`;
  return `unknown character "${character}"${code}: use # wall, . hallway, @ sprout, J Jen or S Steve`;
}
