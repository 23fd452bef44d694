/**
 * Lines, stored so that what two turns share is stored once. A row is a piece, and so is a group
 * of a few pieces; a large board with one new row costs that row and the groups above it.
 */
import { type Line, rowsOf, type Span, type Stress, type Tone } from "@ludolog/core";
import type { Row } from "@ludolog/replay";
import { isLayouts } from "../look/layouts.ts";

/** A row; a group; or a line's two layouts. Numbers are those of earlier pieces. */
export type Piece =
  | string
  | readonly number[]
  | { readonly columns: number; readonly wide: number; readonly narrow: number };

const GROUP_SIZE = 8;

/** Rows are printable, so these control codes are free. JSON writes most in two characters. */
const TONE_CODES: Readonly<Record<Tone | "plain", string>> = {
  plain: "\n",
  dim: "\t",
  good: "\b",
  bad: "\f",
  accent: "\r",
  heading: "\v",
};

/** One of these follows the tone's code of a span that is stressed. */
const STRESS_CODES: Readonly<Record<Stress, string>> = { light: "\x0e", strong: "\x0f" };

export class PieceWriter {
  /** Of the JSON so far. */
  length = 1;
  /** By each piece's JSON, in the order of their numbers. */
  private readonly numbers = new Map<string, number>();

  /** Gives the number of the piece that holds the lines. */
  add(lines: readonly Line[]): number {
    return this.group(lines.flatMap((line) => this.addLine(line)));
  }

  /** Quicker than `add`, for what has been through `rowsOf`. */
  addRows(rows: readonly Row[]): number {
    return this.group(rows.map((row) => this.store(packed(row))));
  }

  json(): string {
    return `[${[...this.numbers.keys()].join()}]`;
  }

  private addLine(line: Line): number[] {
    if (!isLayouts(line)) return rowsOf([line]).map((row) => this.store(packed(row)));
    const { columns, wide, narrow } = line;
    return [this.store({ columns, wide: this.add(wide), narrow: this.add(narrow) })];
  }

  private group(members: readonly number[]): number {
    if (members.length === 1 && members[0] !== undefined) return members[0];
    if (members.length <= GROUP_SIZE) return this.store(members);
    const groups = Array.from({ length: Math.ceil(members.length / GROUP_SIZE) }, (_, index) =>
      this.group(members.slice(index * GROUP_SIZE, (index + 1) * GROUP_SIZE)),
    );
    return this.group(groups);
  }

  private store(piece: Piece): number {
    const json = JSON.stringify(piece);
    const known = this.numbers.get(json);
    if (known !== undefined) return known;
    this.numbers.set(json, this.numbers.size);
    this.length += json.length + 1;
    return this.numbers.size - 1;
  }
}

/** The row's text, with a code wherever its tone or stress changes. */
function packed(row: Row): string {
  let text = "";
  let code = TONE_CODES.plain;
  for (const span of row) {
    const tone = TONE_CODES[span.tone ?? "plain"] ?? TONE_CODES.plain;
    const next = tone + ((span.stress && STRESS_CODES[span.stress]) ?? "");
    text += next === code ? span.text : next + span.text;
    code = next;
  }
  return text;
}

const TONES: readonly Tone[] = ["dim", "good", "bad", "accent", "heading"];
const STRESSES: readonly Stress[] = ["light", "strong"];

function unpacked(row: string): Span[] {
  return row.split(/(?=[\b\t-\r])/).map((part) => {
    const tone = TONES.find((candidate) => part.startsWith(TONE_CODES[candidate]));
    const stress = STRESSES.find((candidate) => part.includes(STRESS_CODES[candidate]));
    return { text: unpackedText(part), ...(tone && { tone }), ...(stress && { stress }) };
  });
}

const unpackedText = (row: string): string => row.replace(/\p{Cc}/gu, "");

export function linesIn(pieces: readonly Piece[], number: number): Line[] {
  const piece = pieces[number] ?? [];
  if (typeof piece === "string") return [unpacked(piece)];
  if (!("wide" in piece)) return piece.flatMap((member) => linesIn(pieces, member));
  const { columns, wide, narrow } = piece;
  return [{ columns, wide: linesIn(pieces, wide), narrow: linesIn(pieces, narrow) }];
}

/** For each piece, whether a row in it matches. Every row is read once, however many turns hold it. */
export function piecesMatching(pieces: readonly Piece[], pattern: RegExp): boolean[] {
  const matches: boolean[] = [];
  for (const piece of pieces) {
    if (typeof piece === "string") {
      matches.push(unpackedText(piece).search(pattern) >= 0);
    } else {
      const members = "wide" in piece ? [piece.wide, piece.narrow] : piece;
      matches.push(members.some((member) => matches[member]));
    }
  }
  return matches;
}
