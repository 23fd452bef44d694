import { printable } from "@ludolog/core";

export interface Lettering {
  readonly size: number;
  readonly lineHeight: number;
  /** The width of a letter as a share of the size. The viewer's font is unknown, so it errs wide. */
  readonly advance: number;
}

export const NAME: Lettering = { size: 14, lineHeight: 18, advance: 0.66 };
export const SMALL: Lettering = { size: 12, lineHeight: 15, advance: 0.58 };

const MOST_LINES = 12;
const LINE = /\S.{0,31}(?= |$)|\S{32}/gu;
const BROAD = /[MW@]|[^\0-\u10ff\u2000-\u21ff]/gu;
const CAPITAL = /\p{Lu}/gu;

/** Breaks texts into lines that are short enough for a box, and not too many. */
export function wrapped(texts: readonly string[]): string[] {
  const lines = texts.flatMap((text) => printable(text.replace(/\s+/g, " ")).match(LINE) ?? []);
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}

export function widthOf(lines: readonly string[], { size, advance }: Lettering): number {
  const letters = (line: string): number =>
    [...line].length +
    0.6 * (line.match(BROAD)?.length ?? 0) +
    0.15 * (line.match(CAPITAL)?.length ?? 0);
  return Math.ceil(Math.max(0, ...lines.map(letters)) * size * advance);
}
