import type { Span } from "@ludolog/core";

export type Row = readonly Span[];

/**
 * Neighbouring rows that are laid out alike. A game doesn't say which its rows are, so they are
 * told by their look.
 * - `prose` wraps, in any type.
 * - `table` is lined up with spaces, so it needs even type, but may wrap.
 * - `drawing` needs even type, and must not wrap.
 */
export interface Block {
  readonly kind: "prose" | "table" | "drawing";
  readonly rows: readonly Row[];
}

/** As in `Word    : ba--`. */
const LABELLED = /^\p{L}+ +:( |$)/u;
/** A gap that is no mere double space after a sentence. */
const GAP = /[^\s.!?"”] {2}|\S {3}/u;
const SENTENCE = /\p{Ll}{2},? \p{L}+,? \p{Ll}{2}|[。、]|:\/\//u;
const WORD = /\p{L}[\p{L}\p{M}]/u;
/** As in `"Yes?"`, which has as many signs as letters. */
const REMARK = /^(\d+\. )?(["'“‘«¿¡]+\p{L}|\p{L}{2})[\p{L}\p{M} ,.!?…—"'’”»]*$/u;
const WORD_PAIR = /\p{L}{2},? \p{L}{2}/u;

export const textOf = (row: Row): string => row.reduce((all, { text }) => all + text, "");

export function blocksOf(rows: readonly Row[]): Block[] {
  const kinds = kindsOf(rows.map((row) => textOf(row).trimEnd()));
  const blocks: { kind: Block["kind"]; rows: Row[] }[] = [];
  for (const [index, row] of rows.entries()) {
    const kind = kinds[index] ?? "prose";
    const last = blocks.at(-1);
    if (last?.kind === kind) last.rows.push(row);
    else blocks.push({ kind, rows: [row] });
  }
  return blocks;
}

function kindsOf(texts: readonly string[]): Block["kind"][] {
  const kinds = texts.map((text, index) =>
    isInGrid(texts, index) ? "drawing" : kindOnItsOwn(text),
  );
  // Words within a drawing, such as a caption in a box, are as wide as the row beside them.
  const spread = (from: number, to: number): void => {
    const isAsWide = texts[from]?.length === texts[to]?.length;
    if (kinds[from] === "drawing" && isAsWide) kinds[to] = "drawing";
  };
  for (let row = 1; row < texts.length; row++) spread(row - 1, row);
  for (let row = texts.length - 1; row > 0; row--) spread(row, row - 1);
  return kinds;
}

function kindOnItsOwn(text: string): Block["kind"] {
  if (LABELLED.test(text)) return "table";
  if (text !== "" && !SENTENCE.test(text) && !REMARK.test(text) && isMostlySigns(text))
    return "drawing";
  return GAP.test(text) ? "table" : "prose";
}

function isMostlySigns(text: string): boolean {
  if (!WORD.test(text)) return true;
  const marks = text.replaceAll(" ", "");
  return 2 * marks.replace(/[^\p{L}\p{M}\p{N}]+/gu, "").length <= marks.length;
}

/** One of three rows of one width that hold no phrase, as in a grid of letters. */
function isInGrid(texts: readonly string[], index: number): boolean {
  const above = texts[index - 1];
  const text = texts[index] ?? "";
  const below = texts[index + 1];
  const isAmongEquals = above?.length === text.length && below?.length === text.length;
  return (
    isAmongEquals && text !== "" && ![LABELLED, SENTENCE, WORD_PAIR].some((is) => is.test(text))
  );
}
