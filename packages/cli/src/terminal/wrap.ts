import { stripVTControlCharacters } from "node:util";
import type { Line, WindowSize } from "@ludolog/core";
import wrapAnsi from "wrap-ansi";
import { paintRows, takesColour } from "./paint.ts";

/** Painted rows, none wider than the window. */
export function fitToWindow(lines: readonly Line[], window: NodeJS.WriteStream): string[] {
  const { columns } = sizeOf(window);
  return paintRows(lines, takesColour(window), columns).flatMap((row) => wrapRow(row, columns));
}

/** Painted rows for a layout that can't wrap: one that is too wide ends in an ellipsis. */
export function cutToWindow(lines: readonly Line[], window: NodeJS.WriteStream): string[] {
  const { columns } = sizeOf(window);
  return paintRows(lines, takesColour(window), columns).map((row) =>
    fits(row, columns) ? row : `${cut(row, Math.max(columns - 1, 1))}…`,
  );
}

/** A terminal whose size was never set reports 0 by 0. */
export function sizeOf({ columns, rows }: NodeJS.WriteStream): WindowSize {
  return { columns: columns || 80, rows: rows || 24 };
}

function fits(row: string, columns: number): boolean {
  const text = stripVTControlCharacters(row);
  // Measuring is slow, and ASCII needs none.
  if (/^[ -~]*$/.test(text)) return text.length <= columns;
  return cut(text, columns) === text.normalize();
}

function cut(row: string, columns: number): string {
  const [start = ""] = wrapAnsi(row, columns, { hard: true, wordWrap: false, trim: false }).split(
    "\n",
  );
  return start;
}

/** Breaks a painted row between words to fit the window, keeping its indent. */
function wrapRow(row: string, columns: number): string[] {
  // A row that fits is left exactly as it is, since its spaces may be a drawing.
  if (fits(row, columns)) return [row];
  const indent = " ".repeat(Math.min(row.length - row.trimStart().length, columns >> 1));
  return wrapAnsi(row, columns - indent.length, { hard: true })
    .split("\n")
    .map((part) => indent + part);
}
