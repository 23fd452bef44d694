import { accent, dim, type FoldedTurn, type Line, plainText, rowsOf } from "@ludolog/core";
import { blocksOf, frameOf, marksIn, type Row, screenOf, textOf } from "@ludolog/replay";
import { cutToWindow, fitToWindow, sizeOf } from "../terminal/wrap.ts";

/** Rows left beside a screen for the input, the headings, and a little under each heading. */
const ROWS_BESIDE_SCREEN = 10;
const FEWEST_SCREEN_ROWS = 6;

/** The window's rows, less the title and the footer. */
export const pageHeight = (): number => Math.max(sizeOf(process.stdout).rows - 2, 1);

/** A turn's views as painted rows. Drawings are not wrapped, but moved `pan` columns left. */
export function pageRows(turn: FoldedTurn | undefined, pan: number): string[] {
  if (turn === undefined) return wrapped([accent("This log has no turns.")]);
  const { input, output, events, changes } = frameOf(turn);
  const drawn = (rows: readonly Row[]): string[] =>
    cutToWindow(
      rows.map((row) => panned(row, pan, sizeOf(process.stdout).columns)),
      process.stdout,
    );
  const screen = screenFor(turn);
  const blocks = blocksOf(rowsOf(output, sizeOf(process.stdout).columns));
  const marks = marksIn(turn).map(({ name, tone }) => ({ text: `  [${name}]`, tone }));
  return [
    ...wrapped([[accent(input), ...marks]]),
    ...(screen === undefined ? [] : section("Screen", drawn(screen))),
    ...section(
      "Output",
      blocks.flatMap(({ kind, rows }) => (kind === "drawing" ? drawn(rows) : wrapped(rows))),
    ),
    ...section("Events", wrapped(events)),
    ...section("State changes", wrapped(changes)),
  ];
}

/** All that the turn's page says, unwrapped. */
export function pageText(turn: FoldedTurn): string {
  const { input, output, events, changes } = frameOf(turn);
  return plainText([input, ...(screenFor(turn) ?? []), ...output, ...events, ...changes]);
}

function screenFor({ session }: FoldedTurn): Row[] | undefined {
  const rows = Math.max(pageHeight() - ROWS_BESIDE_SCREEN, FEWEST_SCREEN_ROWS);
  return screenOf(session, { ...sizeOf(process.stdout), rows });
}

function wrapped(lines: readonly Line[]): string[] {
  return fitToWindow(lines, process.stdout);
}

function section(name: string, rows: readonly string[]): string[] {
  return wrapped([dim(`── ${name} ──`), ...(rows.length > 0 ? [] : [dim("None")])]).concat(rows);
}

function panned(row: Row, pan: number, columns: number): Row {
  // Cutting by measure is slow, so a row of ASCII keeps just enough to show that it goes on.
  const end = /^[ -~]*$/.test(textOf(row)) ? pan + 2 * columns : Number.POSITIVE_INFINITY;
  let offset = 0;
  return row.map((span) => {
    const text = span.text.slice(Math.max(pan - offset, 0), Math.max(end - offset, 0));
    offset += span.text.length;
    return { ...span, text };
  });
}
