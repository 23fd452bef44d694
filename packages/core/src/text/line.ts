import { printable } from "./printable.ts";

/** What a piece of text means. Each renderer chooses how that looks. */
export type Tone = "good" | "bad" | "dim" | "heading" | "accent";

export interface Span {
  readonly text: string;
  readonly tone?: Tone;
}

/** A line of output. A paragraph is one line: the terminal wraps it to the window. */
export type Line = string | Span | readonly (string | Span)[];

export const good = (text: string): Span => ({ text, tone: "good" });
export const bad = (text: string): Span => ({ text, tone: "bad" });
export const dim = (text: string): Span => ({ text, tone: "dim" });
export const heading = (text: string): Span => ({ text, tone: "heading" });
export const accent = (text: string): Span => ({ text, tone: "accent" });

export function isLine(value: unknown): value is Line {
  return Array.isArray(value) ? value.every(isPart) : isPart(value);
}

function isPart(value: unknown): boolean {
  return typeof value === "string" || typeof Object(value).text === "string";
}

/** What a renderer with tones starts from: a row of printable spans for each line of the screen. */
export function rowsOf(lines: readonly Line[]): Span[][] {
  const rows: Span[][] = [];
  for (const line of lines) {
    let row: Span[] = [];
    rows.push(row);
    for (const span of partsOf(line).map(spanOf)) {
      span.text.split("\n").forEach((text, index) => {
        if (index > 0) {
          row = [];
          rows.push(row);
        }
        row.push({ ...span, text: printable(text) });
      });
    }
  }
  return rows;
}

export function plainLines(lines: readonly Line[]): string[] {
  const rows: string[] = [];
  for (const line of lines) {
    const text = partsOf(line).reduce<string>((all, part) => all + spanOf(part).text, "");
    for (const row of text.includes("\n") ? text.split("\n") : [text])
      rows.push(printable(row).trimEnd());
  }
  return rows;
}

function partsOf(line: Line): readonly (string | Span)[] {
  return typeof line === "string" || "text" in line ? [line] : line;
}

function spanOf(part: string | Span): Span {
  return typeof part === "string" ? { text: part } : part;
}

/** The lines as text in which each ends with a newline. */
export function plainText(lines: readonly Line[]): string {
  return lines.length === 0 ? "" : `${plainLines(lines).join("\n")}\n`;
}
