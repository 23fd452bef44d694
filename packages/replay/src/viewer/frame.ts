import {
  accent,
  bad,
  dim,
  type FoldedTurn,
  good,
  type Line,
  plainText,
  printableJson,
  type Span,
  view,
} from "@ludolog/core";
import { inputLine } from "../transcript/write.ts";
import { type Change, changesBetween } from "./changes.ts";

/** The three views of one turn, worked out once, as both viewers show them. */
export interface Frame {
  /** As in a transcript: `> north`, or `@ tick`. */
  readonly input: string;
  readonly output: readonly Line[];
  readonly events: readonly Line[];
  readonly changes: readonly Line[];
}

export function frameOf({ input, events, before, session }: FoldedTurn): Frame {
  return {
    input: inputLine(input),
    output: view(events, session),
    events: events.map(({ type, ...fields }) => {
      const json = printableJson(JSON.stringify(fields));
      return [accent(type), json === "{}" ? "" : ` ${json}`];
    }),
    changes: changesBetween(before.state, session.state).map(changeLine),
  };
}

function changeLine({ path, from, to }: Change): Line {
  if (from === undefined) return [`${path}: `, dim("added "), good(to ?? "")];
  if (to === undefined) return [`${path}: `, dim("removed "), bad(from)];
  return [`${path}: `, bad(from), dim(" → "), good(to)];
}

/** Prose has no run this long without a space; a maze or a memory dump does, and must not wrap. */
export function isDrawing(row: readonly Span[]): boolean {
  return /\S{30}/.test(row.map(({ text }) => text).join(""));
}

/** The nearest turn in a direction, wrapping round, with the text in any view and in any case. */
export function findFrame(
  frames: readonly Frame[],
  text: string,
  from: number,
  direction: 1 | -1,
): number | undefined {
  const wanted = text.toLowerCase();
  for (let distance = 1; distance <= frames.length; distance++) {
    const turn = (from + direction * distance + frames.length) % frames.length;
    const { input = "", output = [], events = [], changes = [] } = frames[turn] ?? {};
    const shown = plainText([input, ...output, ...events, ...changes]);
    if (shown.toLowerCase().includes(wanted)) return turn;
  }
  return undefined;
}
