import type { Line, Span, Tone } from "@ludolog/core";
import {
  BOTH_RATS,
  type Cell,
  cellKey,
  HALLWAY,
  LETTERS,
  type Maze,
  RATS,
  type Rat,
  SPROUT,
  sameCell,
} from "./maze.ts";
import { floorRow, type RatRaceState } from "./state.ts";

const TRAIL = "+";

/** The two tones that stand out most from each other, and from the sprouts. */
export const TONES: Readonly<Record<Rat, Tone>> = { Jen: "accent", Steve: "bad" };

export const inColourOf = (rat: Rat, text: string): Span => ({ text, tone: TONES[rat] });

export function scoreboard({ rats, sproutsLeft }: RatRaceState): Line {
  return [
    ...RATS.flatMap((rat) => [inColourOf(rat, `${rat}: ${rats[rat].score}`), "  "]),
    `Sprouts left: ${sproutsLeft}`,
  ];
}

function ratAt({ rats }: RatRaceState, cell: Cell): Span | undefined {
  const [rat, other] = RATS.filter((candidate) => sameCell(rats[candidate].at, cell));
  if (other !== undefined) return { text: BOTH_RATS, tone: "heading" };
  return rat && inColourOf(rat, LETTERS[rat]);
}

/**
 * The position as a maze file would have it. The engine asks for it on every turn, shown or not,
 * so rows without a rat are passed on as they are.
 */
export function wholeMaze(state: RatRaceState, maze: Maze): Line[] {
  const cells = RATS.map((rat) => state.rats[rat].at).sort((a, b) => a.column - b.column);
  return maze.rows.map((_, row) => {
    const floor = floorRow(state, maze, row);
    const parts: (string | Span)[] = [];
    let done = 0;
    for (const cell of cells) {
      if (cell.row !== row || cell.column < done) continue;
      parts.push(floor.slice(done, cell.column), ratAt(state, cell) ?? HALLWAY);
      done = cell.column + 1;
    }
    return done === 0 ? floor : [...parts, floor.slice(done)];
  });
}

/** Part of a row in full colour, with any trails, and with like cells in one span. */
export function colouredStrip(state: RatRaceState, maze: Maze, from: Cell, width: number): Span[] {
  const floor = floorRow(state, maze, from.row);
  const spans: Span[] = [];
  for (let column = from.column; column < from.column + width; column++) {
    const cell = { row: from.row, column };
    const span = ratAt(state, cell) ?? floorAt(state, cell, floor[column] ?? " ");
    const like = spans.at(-1)?.tone === span.tone ? spans.pop() : undefined;
    spans.push({ ...span, text: (like?.text ?? "") + span.text });
  }
  return spans;
}

function floorAt({ rats }: RatRaceState, cell: Cell, text: string): Span {
  if (text === SPROUT) return { text, tone: "good" };
  if (text !== HALLWAY) return { text };
  const rat = RATS.find((candidate) => rats[candidate].trail?.cells.has(cellKey(cell)));
  return rat === undefined ? { text, tone: "dim" } : inColourOf(rat, TRAIL);
}
