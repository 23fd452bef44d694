import { type Layouts, type Line, rowsOf, type Span } from "@ludolog/core";
import { type Block, blocksOf, type Row, textOf } from "@ludolog/replay";
import { element } from "../page/dom.ts";
import { splitAtLayouts } from "./layouts.ts";

/**
 * A game's output, for lines.css: prose wraps, and drawings stay aligned. It fits any width
 * without being made again.
 */
export function linesElement(lines: readonly Line[]): HTMLElement {
  const parts = splitAtLayouts(lines).flatMap((part) =>
    Array.isArray(part) ? blocksOf(rowsOf(part)).map(blockElement) : [layoutsElement(part)],
  );
  return element("div", "lines", parts);
}

/** Rows whose kind is known, such as those of a full-screen game's screen. */
export function blockElement({ kind, rows }: Block): HTMLElement {
  const block = element("div", kind, rows.map(rowElement));
  // Each paragraph runs the way that its own script does.
  if (kind === "prose") for (const row of block.children) row.setAttribute("dir", "auto");
  if (kind === "drawing") block.style.setProperty("--columns", String(widthOf(rows)));
  return block;
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((widest, row) => Math.max(widest, textOf(row).trimEnd().length), 1);
}

/** Both forms are there, and the style sheet shows the one that fits. */
function layoutsElement({ columns, wide, narrow }: Layouts): HTMLElement {
  const form = (name: string, lines: readonly Line[]): HTMLElement =>
    element("div", name, [linesElement(lines)]);
  const layouts = element("div", "layouts", [form("wide", wide), form("narrow", narrow)]);
  layouts.style.setProperty("--columns", String(columns));
  return layouts;
}

function rowElement(row: Row): HTMLElement {
  return element("div", "row", row.filter(({ text }) => text !== "").map(spanNode));
}

function spanNode({ text, tone, stress }: Span): Node | string {
  const words =
    stress === undefined ? text : element(stress === "strong" ? "strong" : "em", "", [text]);
  return tone === undefined ? words : element("span", tone, [words]);
}
