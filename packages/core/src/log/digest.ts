/**
 * Events alone can't show that `evolve` has changed. So some turns also log a digest of the state
 * and of the text shown. New words change only the text, and a new shape only the state; if both
 * differ, the game has come to another result. Logs rely on this exact arithmetic.
 */
import * as List from "effect/List";
import { Result } from "neverthrow";
import type { Session } from "../engine/session.ts";
import { USUAL_WINDOW } from "../engine/soundness.ts";
import type { Step } from "../engine/turn.ts";
import { type Line, plainText } from "../text/line.ts";

/** These bound the cost of a digest, whatever the size of the state or the text. */
const MOST_VALUES = 20_000;
const MOST_LINES = 100;
const MOST_CHARACTERS = 200_000;
/** A `List` holds history, the latest first, and earlier digests have seen the rest. */
const MOST_LIST_ITEMS = 20;
/** Nearly every game that a person plays is shorter. */
const TURNS_ALL_DIGESTED = 1000;

/** The step, with a digest if its turn is due one. It runs the game's code, and so may hang. */
export function withDigest(step: Step): Step {
  if (step.crash !== undefined || !isDue(step)) return step;
  return { ...step, digest: digestOf(step).unwrapOr(undefined) };
}

type Digested = Pick<Step, "events" | "output" | "session">;

export type Comparison = "same" | "otherText" | "otherState" | "otherResult" | "unknown";

/** How a turn that has been taken again compares with its logged digest. */
export function compareDigest(logged: string, retaken: Digested): Comparison {
  const [state, text] = logged.split(".");
  const [stateNow, textNow] = digestOf(retaken).unwrapOr("").split(".");
  if (!text || !textNow) return "unknown";
  if (state === stateNow) return text === textNow ? "same" : "otherText";
  return text === textNow ? "otherState" : "otherResult";
}

/** Every early turn, then every 100th up to 10,000, every 1,000th up to 100,000 and so on, and any that ends a run. */
function isDue({ turn, events }: Step): boolean {
  let spacing = 1;
  if (turn >= TURNS_ALL_DIGESTED) while (turn >= spacing * 100) spacing *= 10;
  const isLast = events[0]?.type === "session.Left" || events.at(-1)?.type === "session.Finished";
  return isLast || turn % spacing === 0;
}

// A state may have getters or iterators of its own, and play must outlast a fault in those.
const digestOf = Result.fromThrowable((step: Digested): string =>
  [hashOfState(step.session.state), mixed(BASIS, textOf(step))]
    .map((hash) => (hash >>> 0).toString(36))
    .join("."),
);

function textOf({ events, output, session }: Digested): string {
  const { game, state, context } = session;
  // Each shell words the help in its own way.
  const isHelp = events.some(({ type }) => type === "session.HelpShown");
  const screen = game.screen?.draw(state, USUAL_WINDOW, context) ?? [];
  return (
    plainText(isHelp ? screen : endsOf(output).concat(screen)) + textInPage(session).unwrapOr("")
  );
}

function endsOf(lines: readonly Line[]): readonly Line[] {
  return lines.length > MOST_LINES
    ? lines.toSpliced(MOST_LINES / 2, lines.length - MOST_LINES)
    : lines;
}

const textInPage = Result.fromThrowable(({ game, state, context, awaited }: Session): string => {
  const display = awaited.type === "outcome" ? undefined : game.page?.display?.(state, context);
  const { scores = [], word = [], drawing = [], prompt = [] } = display ?? {};
  return plainText([...scores.map(({ value }) => String(value)), word, ...drawing, ...prompt]);
});

/** Breadth first, so that a state too large to be seen whole still has its counters seen. */
function hashOfState(state: unknown): number {
  let hash = BASIS;
  let charactersLeft = MOST_CHARACTERS;
  const values = [state];
  for (const value of values) {
    if (typeof value !== "object" || value === null) {
      const text = typeof value === "function" ? "" : String(value).slice(0, charactersLeft);
      charactersLeft -= text.length;
      hash = mixed(hash, text);
      continue;
    }
    const before = values.length;
    const end = List.isList(value) ? Math.min(before + MOST_LIST_ITEMS, MOST_VALUES) : MOST_VALUES;
    for (const part of partsOf(value)) {
      if (values.length >= end) break;
      values.push(part);
    }
    hash = mixed(hash, `[${values.length - before}`);
  }
  return hash;
}

function partsOf(value: object): Iterable<unknown> {
  // It has an iterator, which is all that `Iterable` asks.
  if (Symbol.iterator in value) return value as Iterable<unknown>;
  const parts: unknown[] = [];
  // An event that has been through JSON has lost its undefined fields, and so may the state.
  for (const [key, field] of Object.entries(value)) if (field !== undefined) parts.push(key, field);
  return parts;
}

const BASIS = 0x811c9dc5;
const PRIME = 0x01000193;

/** FNV-1a over UTF-16 code units, with the length after them to mark where the text ends. */
function mixed(start: number, text: string): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), PRIME);
  }
  return Math.imul(hash ^ text.length, PRIME);
}
