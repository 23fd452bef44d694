import type { FoldedTurn } from "@ludolog/core";
import { marksIn, nextAmong } from "@ludolog/replay";
import type { KeyPress } from "../terminal/full-screen.ts";
import { editLine, type LineField, openField } from "../terminal/line-field.ts";
import { pageText } from "./page.ts";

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
  turns: readonly FoldedTurn[],
  topRow: () => number,
): Stepper | undefined {
  const stepper = { ...before, notice: undefined };
  const { turn, pan, field } = stepper;
  if (field !== undefined) return typeInto(stepper, field, key, turns);
  if (/^\d$/.test(key.text ?? ""))
    return { ...stepper, field: { asks: "turn", line: openField(key.text ?? "") } };

  const goTo = (wanted: number): Stepper => ({
    ...stepper,
    turn: Math.max(Math.min(wanted, turns.length - 1), 0),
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
      return goTo(turns.length);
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
      return searchOn(stepper, 1, turns);
    case "N":
      return searchOn(stepper, -1, turns);
    case "m":
      return toMark(stepper, 1, turns);
    case "M":
      return toMark(stepper, -1, turns);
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
  turns: readonly FoldedTurn[],
): Stepper {
  const edit = editLine(field.line, key);
  if (edit.type === "editing") return { ...stepper, field: { ...field, line: edit.field } };
  const closed = { ...stepper, field: undefined };
  if (edit.type === "cancelled" || edit.text === "") return closed;
  if (field.asks === "search") return searchOn({ ...closed, search: edit.text }, 1, turns);
  const turn = /^\d+$/.test(edit.text) ? Number(edit.text) : turns.length;
  return turn < turns.length
    ? { ...closed, turn, scroll: 0 }
    : { ...closed, notice: `There is no turn ${edit.text}.` };
}

function searchOn(stepper: Stepper, direction: 1 | -1, turns: readonly FoldedTurn[]): Stepper {
  const { search } = stepper;
  if (search === undefined) return { ...stepper, notice: "Press / to search." };
  const turn = findTurn(turns, search, stepper.turn, direction);
  return turn === undefined
    ? { ...stepper, notice: `No turn has "${search}".` }
    : { ...stepper, turn, scroll: "toMatch" };
}

/** The nearest turn in a direction, wrapping round, with the text in any view and in any case. */
function findTurn(
  turns: readonly FoldedTurn[],
  text: string,
  from: number,
  direction: 1 | -1,
): number | undefined {
  const wanted = text.toLowerCase();
  for (let distance = 1; distance <= turns.length; distance++) {
    const turn = turns.at((from + direction * distance) % turns.length);
    if (turn !== undefined && pageText(turn).toLowerCase().includes(wanted)) return turn.turn;
  }
  return undefined;
}

function toMark(stepper: Stepper, direction: 1 | -1, turns: readonly FoldedTurn[]): Stepper {
  const marked = turns.flatMap(marksIn).map(({ turn }) => turn);
  const turn = nextAmong(marked, stepper.turn, direction);
  return turn === undefined
    ? { ...stepper, notice: "No turn is marked." }
    : { ...stepper, turn, scroll: 0 };
}
