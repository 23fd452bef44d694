import { printable } from "./printable.ts";

/** What a piece of text means. Each renderer chooses how that looks. */
export type Tone = "good" | "bad" | "dim" | "heading" | "accent";

/** How words are stressed. Plain text shows it as it is typed: `*light*` and `**strong**`. */
export type Stress = "light" | "strong";

export interface Span {
  readonly text: string;
  readonly tone?: Tone;
  readonly stress?: Stress;
}

/** A line of output. A paragraph is one line: the terminal wraps it to the window. */
export type Line = SingleLine | Layouts;

type SingleLine = string | Span | readonly (string | Span)[];

/**
 * A drawing in two forms, since a view isn't told the window's width. Whatever shows it chooses;
 * pipes, files and transcripts always get the wide one.
 */
export interface Layouts {
  /** The width that the wide form needs. */
  readonly columns: number;
  readonly wide: readonly Line[];
  readonly narrow: readonly Line[];
}

export const good = (text: string): Span => ({ text, tone: "good" });
export const bad = (text: string): Span => ({ text, tone: "bad" });
export const dim = (text: string): Span => ({ text, tone: "dim" });
export const heading = (text: string): Span => ({ text, tone: "heading" });
export const accent = (text: string): Span => ({ text, tone: "accent" });

/** For what a game gives, which no compiler may have seen. */
export function checkLines(lines: readonly Line[]): void {
  if (!Array.isArray(lines)) throw new TypeError(`${JSON.stringify(lines)} is not a list of lines`);
  for (const line of lines) {
    if (!isLine(line)) throw new TypeError(`${JSON.stringify(line)} is not a line of output`);
  }
}

export function isLine(value: unknown): value is Line {
  return Array.isArray(value) ? value.every(isPart) : isPart(value) || isSoundLayouts(value);
}

function isSoundLayouts(value: unknown): boolean {
  const { columns, wide, narrow } = Object(value);
  const areLines = (form: unknown): boolean => Array.isArray(form) && form.every(isLine);
  return typeof columns === "number" && areLines(wide) && areLines(narrow);
}

function isSingle(line: Line): line is SingleLine {
  return typeof line === "string" || "text" in line || !("wide" in line);
}

function laidOut(lines: readonly Line[], columns: number): readonly SingleLine[] {
  if (lines.every(isSingle)) return lines;
  return lines.flatMap((line) =>
    isSingle(line) ? [line] : laidOut(columns < line.columns ? line.narrow : line.wide, columns),
  );
}

function isPart(value: unknown): boolean {
  return typeof value === "string" || typeof Object(value).text === "string";
}

/** What a renderer with tones starts from: a row of printable spans for each line of the screen. */
export function rowsOf(lines: readonly Line[], columns = Infinity): Span[][] {
  const rows: Span[][] = [];
  for (const line of laidOut(lines, columns)) {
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
  for (const line of laidOut(lines, Infinity)) {
    const text = partsOf(line).reduce<string>((all, part) => all + plainSpan(spanOf(part)), "");
    for (const row of text.includes("\n") ? text.split("\n") : [text])
      rows.push(printable(row).trimEnd());
  }
  return rows;
}

export function plainSpan({ text, stress }: Span): string {
  if (stress === undefined) return text;
  return stress === "strong" ? `**${text}**` : `*${text}*`;
}

/** Stars that hug some words, and so not those of "2*3*4" or "* * *". */
const STARRED = /(?<![\p{L}\p{N}*])(\*\*?)(?=[^\s*])([^*\n]*[^\s*])\1(?![\p{L}\p{N}*])/u;

/** The line with its starred words stressed. As plain text it is unchanged. */
export function stressed(line: Line): Line {
  if (!isSingle(line) || !partsOf(line).some((part) => spanOf(part).text.includes("*"))) {
    return line;
  }
  return partsOf(line).flatMap((part) => {
    const span = spanOf(part);
    // Each match gives two pieces: its stars, and then its words.
    return span.text.split(STARRED).flatMap((text, at, pieces): Span[] => {
      if (at % 3 === 1 || text === "") return [];
      if (at % 3 === 0) return [{ ...span, text }];
      return [{ ...span, text, stress: pieces[at - 1] === "*" ? "light" : "strong" }];
    });
  });
}

function partsOf(line: SingleLine): readonly (string | Span)[] {
  return typeof line === "string" || "text" in line ? [line] : line;
}

function spanOf(part: string | Span): Span {
  return typeof part === "string" ? { text: part } : part;
}

/** The lines as text in which each ends with a newline. */
export function plainText(lines: readonly Line[]): string {
  return lines.length === 0 ? "" : `${plainLines(lines).join("\n")}\n`;
}
