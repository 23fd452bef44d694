import { accent, bad, dim, type Header, heading, type Line } from "@ludolog/core";
import type { Frame } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { runKeyScreen, type View } from "../terminal/key-screen.ts";
import { fieldRow } from "../terminal/line-field.ts";
import { cutToWindow, fitToWindow, sizeOf } from "../terminal/wrap.ts";
import { press, type Stepper } from "./controls.ts";

const KEYS = "←→ step  Home End  ↑↓ scroll  g go to turn  / search  n N next, last  q quit";

/** The time-travel viewer of `replay --step`. */
export function stepThrough(header: Header, frames: readonly Frame[]): Effect.Effect<void> {
  const pageAt = (turn: number): string[] => fitToWindow(page(frames[turn]), process.stdout);
  const pageHeight = (): number => Math.max(sizeOf(process.stdout).rows - 2, 1);
  const scrollOf = ({ turn, scroll }: Stepper): number =>
    Math.max(Math.min(scroll, pageAt(turn).length - pageHeight()), 0);

  const draw = (stepper: Stepper): View => {
    const [rows, scroll] = [pageAt(stepper.turn), scrollOf(stepper)];
    const more = scroll + pageHeight() < rows.length ? "  (↓ for more)" : "";
    const title = `${header.game}, seed ${header.seed}: turn ${stepper.turn} of ${frames.length - 1}`;
    const body = Array.from({ length: pageHeight() }, (_, row) => rows[scroll + row] ?? "");
    return {
      rows: [oneRow([heading(title), dim(more)]), ...body, footer(stepper)],
      withCursor: stepper.field !== undefined,
    };
  };

  return Effect.asVoid(
    runKeyScreen<Stepper, void>({ turn: 0, scroll: 0 }, draw, (stepper, key) => {
      const state = press({ ...stepper, scroll: scrollOf(stepper) }, key, frames);
      return state === undefined ? { result: undefined } : { state };
    }),
  );
}

function page(frame: Frame | undefined): Line[] {
  const section = (name: string, lines: readonly Line[] = []): Line[] => [
    dim(`── ${name} ──`),
    ...(lines.length > 0 ? lines : [dim("None")]),
  ];
  return [
    accent(frame?.input ?? "This log has no turns."),
    ...section("Output", frame?.output),
    ...section("Events", frame?.events),
    ...section("State changes", frame?.changes),
  ];
}

function oneRow(line: Line): string {
  return cutToWindow([line], process.stdout).join("");
}

function footer({ field, notice }: Stepper): string {
  if (field === undefined) return oneRow(notice === undefined ? dim(KEYS) : bad(notice));
  const label = field.asks === "turn" ? "Go to turn: " : "Search: ";
  return fieldRow(field.line, sizeOf(process.stdout).columns, label);
}
