import type { Line } from "@ludolog/core";
import { rowsOf, type Session, type WindowSize } from "@ludolog/core";
import type { Row } from "@ludolog/replay";
import { blocksOf, textOf } from "@ludolog/replay";
import { blockElement, widthOf } from "../../../look/lines.ts";
import type { Size } from "./camera.ts";

/** A character's cell as a share of the type's size, as the style sheets have it. */
const CELL = { width: 0.605, height: 1.2 };
/** In pixels. The game is told how much fits at the usual size. */
const TYPE = { usual: 13, largest: 30 };
/** A drawing that would need smaller type scrolls instead. */
const DRAWING_TYPE = { smallest: 8, largest: 22 };
/** Rows that have room are set this far apart at most, to be easier to tap. */
const WIDEST_LEADING = 2.1;

export function windowIn({ width, height }: Size): WindowSize {
  return {
    columns: Math.max(Math.floor(width / (TYPE.usual * CELL.width)), 20),
    rows: Math.max(Math.floor(height / (TYPE.usual * CELL.height)), 5),
  };
}

/** What a full-screen game draws in this room, in the largest type that fits. */
export function textScreen({ game, state, context }: Session, room: Size): HTMLElement {
  const window = windowIn(room);
  const rows = rowsOf(game.screen?.draw(state, window, context) ?? [], window.columns);
  // A sentence that is too long wraps, where a drawing makes all the type smaller.
  const wraps = blocksOf(rows).flatMap((block) =>
    block.rows.map((row) => block.kind !== "drawing" && textOf(row).length > window.columns),
  );
  const columns = rows.reduce(
    (widest, row, index) => Math.max(widest, wraps[index] ? window.columns : textOf(row).length),
    1,
  );
  const screen = blockElement({ kind: "drawing", rows });
  for (const [index, row] of [...screen.children].entries())
    row.classList.toggle("wraps", wraps[index]);
  screen.style.fontSize = `${Math.min(typeSize(columns, rows.length, room), TYPE.largest)}px`;
  return screen;
}

function typeSize(columns: number, rows: number, { width, height }: Size): number {
  return (
    Math.floor(4 * Math.min(width / (columns * CELL.width), height / (rows * CELL.height))) / 4
  );
}

/** Of a drawing's layouts, the one that fits in the largest type. */
export function fittedDrawing(lines: readonly Line[], room: Size): HTMLElement {
  let rows = rowsOf(lines);
  // Too little height is made up for by scrolling, and mustn't excuse being too wide.
  const height = Math.max(room.height, rows.length * CELL.height * DRAWING_TYPE.smallest);
  const sizeOf = (some: readonly Row[]): number =>
    typeSize(widthOf(some), some.length, { ...room, height });
  for (;;) {
    const narrower = rowsOf(lines, widthOf(rows) - 1);
    if (sizeOf(narrower) <= sizeOf(rows)) break;
    rows = narrower;
  }
  const size = Math.min(Math.max(sizeOf(rows), DRAWING_TYPE.smallest), DRAWING_TYPE.largest);
  const leading = Math.min(Math.max(room.height / rows.length / size, CELL.height), WIDEST_LEADING);
  const drawing = blockElement({ kind: "drawing", rows });
  drawing.style.fontSize = `${size}px`;
  drawing.style.lineHeight = `${Math.floor(size * leading)}px`;
  return drawing;
}
