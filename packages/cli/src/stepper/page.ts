import { accent, dim, type Line, rowsOf, type Span } from "@ludolog/core";
import { type Frame, isDrawing } from "@ludolog/replay";
import { cutToWindow, fitToWindow, sizeOf } from "../terminal/wrap.ts";

/** A turn's three views as painted rows. Drawings are not wrapped, but moved `pan` columns left. */
export function pageRows(frame: Frame | undefined, pan: number): string[] {
  const wrapped = (lines: readonly Line[]): string[] => fitToWindow(lines, process.stdout);
  const section = (name: string, rows: readonly string[]): string[] =>
    wrapped([dim(`── ${name} ──`), ...(rows.length > 0 ? [] : [dim("None")])]).concat(rows);
  const output = rowsOf(frame?.output ?? [], sizeOf(process.stdout).columns).flatMap((row) =>
    isDrawing(row) ? cutToWindow([panned(row, pan)], process.stdout) : wrapped([row]),
  );
  return [
    ...wrapped([accent(frame?.input ?? "This log has no turns.")]),
    ...section("Output", output),
    ...section("Events", wrapped(frame?.events ?? [])),
    ...section("State changes", wrapped(frame?.changes ?? [])),
  ];
}

function panned(row: readonly Span[], columns: number): Span[] {
  let toSkip = columns;
  return row.map((span) => {
    const text = span.text.slice(Math.max(toSkip, 0));
    toSkip -= span.text.length;
    return { ...span, text };
  });
}
