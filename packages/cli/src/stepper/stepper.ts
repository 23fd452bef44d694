import { stripVTControlCharacters } from "node:util";
import {
  bad,
  dim,
  type FoldedTurn,
  type Header,
  heading,
  type Line,
  type Span,
} from "@ludolog/core";
import { groupMarks, marksIn } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { runKeyScreen, type View } from "../terminal/key-screen.ts";
import { fieldRow } from "../terminal/line-field.ts";
import { cutToWindow, sizeOf } from "../terminal/wrap.ts";
import { press, type Stepper } from "./controls.ts";
import { pageHeight, pageRows } from "./page.ts";

const KEYS = "←→ step  ↑↓ < > scroll  g go to  / search  n N next, back  q quit";

/**
 * The time-travel viewer of `replay --step`. Turns share all that they didn't change, so it holds
 * them, and works out only the page that is looked at.
 */
export function stepThrough(header: Header, turns: readonly FoldedTurn[]): Effect.Effect<void> {
  const flags = flagsOf(turns);
  // Most keys leave the page as it is, and wrapping it is the slow part.
  let last = { key: "", rows: [""] };
  const pageOf = ({ turn, pan }: Stepper): string[] => {
    const key = [turn, pan, sizeOf(process.stdout).columns, pageHeight()].join();
    if (key !== last.key) last = { key, rows: pageRows(turns[turn], pan) };
    return last.rows;
  };

  const draw = (stepper: Stepper): View => {
    const rows = pageOf(stepper);
    const top = topRow(stepper, rows);
    const hasMore = top + pageHeight() < rows.length;
    const title = `${header.game}, seed ${header.seed}: turn ${stepper.turn} of ${turns.length - 1}`;
    const body = Array.from({ length: pageHeight() }, (_, row) => rows[top + row] ?? "");
    return {
      rows: [oneRow([heading(title), ...flags]), ...body, footer(stepper, hasMore)],
      withCursor: stepper.field !== undefined,
    };
  };

  return Effect.asVoid(
    runKeyScreen<Stepper, void>({ turn: 0, scroll: 0, pan: 0 }, draw, (stepper, key) => {
      const state = press(stepper, key, turns, () => topRow(stepper, pageOf(stepper)));
      return state === undefined ? { result: undefined } : { state };
    }),
  );
}

/** Such as "Crash at turn 7 (m goes there)". */
function flagsOf(turns: readonly FoldedTurn[]): Span[] {
  const groups = groupMarks(turns.flatMap(marksIn));
  const flags = groups.map(({ label, tone }) => ({ text: `  ${label}`, tone }));
  return flags.length === 0 ? [] : [...flags, dim(" (m goes there)")];
}

function topRow({ scroll, search = "" }: Stepper, rows: readonly string[]): number {
  const hasMatch = (row: string): boolean =>
    stripVTControlCharacters(row).toLowerCase().includes(search.toLowerCase());
  const wanted = scroll === "toMatch" ? rows.findIndex(hasMatch) + 1 - pageHeight() : scroll;
  return Math.max(Math.min(wanted, rows.length - pageHeight()), 0);
}

function oneRow(line: Line): string {
  return cutToWindow([line], process.stdout).join("");
}

function footer({ field, notice }: Stepper, hasMore: boolean): string {
  if (field === undefined) {
    return oneRow([hasMore ? "↓ for more  " : "", notice === undefined ? dim(KEYS) : bad(notice)]);
  }
  const label = field.asks === "turn" ? "Go to turn: " : "Search: ";
  return fieldRow(field.line, sizeOf(process.stdout).columns, label);
}
