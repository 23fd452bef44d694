import stringWidth from "string-width";
import type { KeyPress } from "./full-screen.ts";

/** The one-line field at the foot of a full screen. */
export interface LineField {
  /** The text on each side of the cursor. */
  readonly before: string;
  readonly after: string;
  /** The lines that Up and Down bring back, each with the nearest last. */
  readonly older: readonly string[];
  readonly newer: readonly string[];
}

export type LineEdit =
  | { readonly type: "editing"; readonly field: LineField }
  | { readonly type: "entered"; readonly text: string }
  | { readonly type: "cancelled" };

/** What a person takes for one character: a letter with its accents, or a joined emoji. */
const GRAPHEMES = new Intl.Segmenter();

export function openField(text: string, older: readonly string[] = []): LineField {
  return { before: text, after: "", older, newer: [] };
}

export function editLine(field: LineField, key: KeyPress): LineEdit {
  if (key.name === "escape") return { type: "cancelled" };
  if (key.name === "return" || key.name === "enter") {
    return { type: "entered", text: field.before + field.after };
  }
  return { type: "editing", field: { ...field, ...change(field, key) } };
}

function change(field: LineField, { name, text }: KeyPress): Partial<LineField> {
  const { before, after, older, newer } = field;
  if (text !== undefined) return { before: before + text };
  const whole = before + after;
  const left = GRAPHEMES.segment(before).containing(before.length - 1)?.segment ?? "";
  const right = GRAPHEMES.segment(after).containing(0)?.segment ?? "";
  const recall = (line: string | undefined, rest: Partial<LineField>): Partial<LineField> =>
    line === undefined ? {} : { before: line, after: "", ...rest };

  // A letter that types nothing was pressed with Ctrl, and does what it does in a shell.
  switch (name) {
    case "backspace":
      return { before: before.slice(0, before.length - left.length) };
    case "delete":
      return { after: after.slice(right.length) };
    case "left":
      return { before: before.slice(0, before.length - left.length), after: left + after };
    case "right":
      return { before: before + right, after: after.slice(right.length) };
    case "home":
    case "a":
      return { before: "", after: whole };
    case "end":
    case "e":
      return { before: whole, after: "" };
    case "u":
      return { before: "" };
    case "k":
      return { after: "" };
    case "w":
      return { before: before.replace(/\S*\s*$/, "") };
    case "up":
      return recall(older.at(-1), { older: older.slice(0, -1), newer: [...newer, whole] });
    case "down":
      return recall(newer.at(-1), { newer: newer.slice(0, -1), older: [...older, whole] });
    default:
      return {};
  }
}

/** The field as a row that leaves the cursor in its place. A long line slides to the left. */
export function fieldRow({ before, after }: LineField, columns: number, label = "> "): string {
  const room = Math.max(columns - label.length - 1, 1);
  const left = endWithin(before, room);
  const right = startWithin(after, room + 1 - stringWidth(left));
  const upToCursor = label + left;
  // Writing the start again finds the cursor's column, however wide the terminal draws each letter.
  return `${upToCursor}${right}\r${upToCursor}`;
}

function startWithin(text: string, columns: number): string {
  let width = 0;
  for (const { segment, index } of GRAPHEMES.segment(text)) {
    width += stringWidth(segment);
    if (width > columns) return text.slice(0, index);
  }
  return text;
}

function endWithin(text: string, columns: number): string {
  const graphemes = GRAPHEMES.segment(text);
  let width = 0;
  for (
    let last = graphemes.containing(text.length - 1);
    last;
    last = graphemes.containing(last.index - 1)
  ) {
    width += stringWidth(last.segment);
    if (width > columns) return text.slice(last.index + last.segment.length);
  }
  return text;
}
