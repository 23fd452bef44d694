import {
  accent,
  asError,
  bad,
  counted,
  dim,
  type FoldedTurn,
  type GameEvent,
  good,
  type Line,
  printableJson,
  questionIn,
  rowsOf,
  type Session,
  tell,
  view,
  type WindowSize,
} from "@ludolog/core";
import { inputLine } from "../transcript/write.ts";
import type { Row } from "./blocks.ts";
import { type Change, changesBetween } from "./changes.ts";

/** One turn, as both viewers show it. */
export interface Frame {
  /** As in a transcript: `> north`, or `@ tick`. */
  readonly input: string;
  readonly output: readonly Line[];
  readonly events: readonly Line[];
  readonly changes: readonly Line[];
}

/** An event may hold a whole maze. */
const LONGEST_EVENT = 4000;

export function frameOf({ input, events, before, session }: FoldedTurn): Frame {
  // As in full-screen play, the screen stands in for the prompt, which may be far larger.
  const output = session.game.screen === undefined || questionIn(session.awaited) ? view : tell;
  return {
    input: inputLine(input),
    output: orFailure("output", () => output(events, session)),
    events: events.map(eventLine),
    changes: changesBetween(before.state, session.state).map(changeLine),
  };
}

/** What a full-screen game draws in a window. Nothing, for any other game. */
export function screenOf(session: Session, size: WindowSize): Row[] | undefined {
  const { game, state, context } = session;
  const { screen } = game;
  if (screen === undefined) return undefined;
  const lines = orFailure("screen", () => screen.draw(state, size, context));
  return rowsOf(lines, size.columns).slice(0, size.rows);
}

/** A viewer is for games that are broken, so one turn that can't be shown doesn't hide the rest. */
function orFailure(part: string, lines: () => readonly Line[]): readonly Line[] {
  try {
    return lines();
  } catch (thrown) {
    return [bad(`The game can't show this ${part}:`), bad(String(asError(thrown)))];
  }
}

function eventLine({ type, ...fields }: GameEvent): Line {
  const json = JSON.stringify(fields);
  const shown = json === "{}" ? "" : ` ${printableJson(json.slice(0, LONGEST_EVENT))}`;
  const rest = json.length - LONGEST_EVENT;
  return rest > 0
    ? [accent(type), shown, dim(`… (${counted(rest, "more character")} in --format events)`)]
    : [accent(type), shown];
}

function changeLine({ path, from, to }: Change): Line {
  if (from === undefined) return [`${path}: `, dim("added "), good(to ?? "")];
  if (to === undefined) return [`${path}: `, dim("removed "), bad(from)];
  return [`${path}: `, bad(from), dim(" → "), good(to)];
}
