import { type Frame, findFrame } from "@ludolog/replay";
import type { KeyPress } from "../terminal/full-screen.ts";
import { editLine, type LineField, openField } from "../terminal/line-field.ts";

/** Where the viewer is, and what is being typed into it. */
export interface Stepper {
  readonly turn: number;
  /** Rows of the turn's page that are above the window. */
  readonly scroll: number | "toMatch";
  /** Columns of its drawings that are left of the window. */
  readonly pan: number;
  readonly field?: { readonly asks: "turn" | "search"; readonly line: LineField } | undefined;
  readonly search?: string;
  readonly notice?: string | undefined;
}

const PAN_COLUMNS = 20;

/** The viewer after a key, or nothing if the key closes it. */
export function press(
  before: Stepper,
  key: KeyPress,
  frames: readonly Frame[],
  topRow: () => number,
): Stepper | undefined {
  const stepper = { ...before, notice: undefined };
  const { turn, pan, field } = stepper;
  if (field !== undefined) return typeInto(stepper, field, key, frames);
  if (/^\d$/.test(key.text ?? ""))
    return { ...stepper, field: { asks: "turn", line: openField(key.text ?? "") } };

  const goTo = (wanted: number): Stepper => ({
    ...stepper,
    turn: Math.max(Math.min(wanted, frames.length - 1), 0),
    scroll: 0,
  });
  switch (key.text ?? key.name) {
    case "right":
    case "l":
    case " ":
      return goTo(turn + 1);
    case "left":
    case "h":
      return goTo(turn - 1);
    case "pagedown":
      return goTo(turn + 10);
    case "pageup":
      return goTo(turn - 10);
    case "home":
      return goTo(0);
    case "end":
    case "G":
      return goTo(frames.length);
    case "down":
    case "j":
      return { ...stepper, scroll: topRow() + 1 };
    case "up":
    case "k":
      return { ...stepper, scroll: topRow() - 1 };
    case ">":
      return { ...stepper, pan: pan + PAN_COLUMNS };
    case "<":
      return { ...stepper, pan: Math.max(pan - PAN_COLUMNS, 0) };
    case "g":
      return { ...stepper, field: { asks: "turn", line: openField("") } };
    case "/":
      return { ...stepper, field: { asks: "search", line: openField("") } };
    case "n":
      return searchOn(stepper, 1, frames);
    case "N":
      return searchOn(stepper, -1, frames);
    case "q":
      return undefined;
    default:
      return stepper;
  }
}

function typeInto(
  stepper: Stepper,
  field: NonNullable<Stepper["field"]>,
  key: KeyPress,
  frames: readonly Frame[],
): Stepper {
  const edit = editLine(field.line, key);
  if (edit.type === "editing") return { ...stepper, field: { ...field, line: edit.field } };
  const closed = { ...stepper, field: undefined };
  if (edit.type === "cancelled" || edit.text === "") return closed;
  if (field.asks === "search") return searchOn({ ...closed, search: edit.text }, 1, frames);
  const turn = /^\d+$/.test(edit.text) ? Number(edit.text) : frames.length;
  return turn < frames.length
    ? { ...closed, turn, scroll: 0 }
    : { ...closed, notice: `There is no turn ${edit.text}.` };
}

function searchOn(stepper: Stepper, direction: 1 | -1, frames: readonly Frame[]): Stepper {
  const { search } = stepper;
  if (search === undefined) return { ...stepper, notice: "Press / to search." };
  const turn = findFrame(frames, search, stepper.turn, direction);
  return turn === undefined
    ? { ...stepper, notice: `No turn has "${search}".` }
    : { ...stepper, turn, scroll: "toMatch" };
}
