import { stripVTControlCharacters } from "node:util";
import { bad, dim, type Header, heading, type Line } from "@ludolog/core";
import type { Frame } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { runKeyScreen, type View } from "../terminal/key-screen.ts";
import { fieldRow } from "../terminal/line-field.ts";
import { cutToWindow, sizeOf } from "../terminal/wrap.ts";
import { press, type Stepper } from "./controls.ts";
import { pageRows } from "./page.ts";

const KEYS = "←→ step  Home End  ↑↓ < > scroll  g go to  / search  n N next, previous  q quit";

/** The time-travel viewer of `replay --step`. */
export function stepThrough(header: Header, frames: readonly Frame[]): Effect.Effect<void> {
  // Most keys leave the page as it is, and wrapping it is the slow part.
  let last = { key: "", rows: [""] };
  const pageOf = ({ turn, pan }: Stepper): string[] => {
    const key = [turn, pan, sizeOf(process.stdout).columns].join();
    if (key !== last.key) last = { key, rows: pageRows(frames[turn], pan) };
    return last.rows;
  };

  const draw = (stepper: Stepper): View => {
    const rows = pageOf(stepper);
    const top = topRow(stepper, rows);
    const more = top + pageHeight() < rows.length ? "  (↓ for more)" : "";
    const title = `${header.game}, seed ${header.seed}: turn ${stepper.turn} of ${frames.length - 1}`;
    const body = Array.from({ length: pageHeight() }, (_, row) => rows[top + row] ?? "");
    return {
      rows: [oneRow([heading(title), dim(more)]), ...body, footer(stepper)],
      withCursor: stepper.field !== undefined,
    };
  };

  return Effect.asVoid(
    runKeyScreen<Stepper, void>({ turn: 0, scroll: 0, pan: 0 }, draw, (stepper, key) => {
      const state = press(stepper, key, frames, () => topRow(stepper, pageOf(stepper)));
      return state === undefined ? { result: undefined } : { state };
    }),
  );
}

const pageHeight = (): number => Math.max(sizeOf(process.stdout).rows - 2, 1);

function topRow({ scroll, search = "" }: Stepper, rows: readonly string[]): number {
  const hasMatch = (row: string): boolean =>
    stripVTControlCharacters(row).toLowerCase().includes(search.toLowerCase());
  const wanted = scroll === "toMatch" ? rows.findIndex(hasMatch) + 1 - pageHeight() : scroll;
  return Math.max(Math.min(wanted, rows.length - pageHeight()), 0);
}

function oneRow(line: Line): string {
  return cutToWindow([line], process.stdout).join("");
}

function footer({ field, notice }: Stepper): string {
  if (field === undefined) return oneRow(notice === undefined ? dim(KEYS) : bad(notice));
  const label = field.asks === "turn" ? "Go to turn: " : "Search: ";
  return fieldRow(field.line, sizeOf(process.stdout).columns, label);
}
