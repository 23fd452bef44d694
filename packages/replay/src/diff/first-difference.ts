/** Compares one move with what it was, and says what kind of difference it has. */
import { type Game, type GameEvent, isSessionEvent, type Step, sameJson } from "@ludolog/core";
import { type Difference, differenceIn } from "../rerun/difference.ts";
import { type OldMove, replyOf } from "../rerun/old-moves.ts";

import type { PastMove } from "./past.ts";

export interface Found extends Difference {
  /** The same for differences that are alike. */
  readonly likeness: string;
}

export function changeIn(
  game: Game,
  move: OldMove,
  past: PastMove,
  steps: readonly Step[],
): Found | undefined {
  if (past.digests.includes("otherResult")) return untoldIn(move, steps);
  const { turn, input } = move;
  const events = steps.flatMap((step) => step.events);
  if (sameJson(past.events, events)) return undefined;
  // An event that the game can't fold may not be one that it can look into.
  const survey = past.isFolded ? game.survey : undefined;
  const before = gistsOf(survey, past.events);
  const now = gistsOf(survey, events);
  const index = [...before, undefined].findIndex((gist, at) => !sameJson(gist, now[at]));
  if (index < 0) return undefined;
  const [was, is] = [before[index], now[index]];
  const asLines = (gist: unknown): string[] => [JSON.stringify(gist) ?? "(no event)"];

  return {
    ...(differenceIn(move, steps) ?? { turn, input, before: asLines(was), now: asLines(is) }),
    likeness: JSON.stringify([turn === 0, past.place, contrast(was, is)]),
  };
}

export function rewordingIn(
  move: OldMove,
  past: PastMove,
  steps: readonly Step[],
): Found | undefined {
  if (past.digests.includes("otherText")) return untoldIn(move, steps);
  const difference = differenceIn(move, steps);
  if (difference === undefined) return undefined;
  const wordsOf = (lines: readonly string[]): Set<string> =>
    new Set(lines.join(" ").replace(/\d+/g, "0").split(" "));
  const [before, now] = [wordsOf(difference.before), wordsOf(difference.now)];
  const lone = [...before, ...now].filter((word) => before.has(word) !== now.has(word));
  return { ...difference, likeness: lone.slice(0, MOST_WORDS).join(" ") };
}

const MOST_WORDS = 5;

/** Of the engine's own events, the details are of turn numbers and versions. */
function gistsOf(survey: Game["survey"], events: readonly GameEvent[]): unknown[] {
  return events
    .map((fact) =>
      isSessionEvent(fact) ? { type: fact.type } : survey?.gist ? survey.gist(fact) : fact,
    )
    .filter((gist) => gist !== undefined);
}

/** The two types or, for events of one type, the first field in which they differ. */
function contrast(was: unknown, is: unknown): unknown[] {
  const [before, now] = [Object(was), Object(is)];
  if (before.type !== now.type) return [before.type, now.type];
  return [
    now.type,
    Object.keys({ ...before, ...now }).find((key) => !sameJson(before[key], now[key])),
  ];
}

/** For a move whose digest shows that the game no longer tells it as it did. */
const untoldIn = ({ turn, input }: OldMove, steps: readonly Step[]): Found => ({
  turn,
  input,
  before: ["(Another reply, which only the old plugin can tell. Give it with --before.)"],
  now: replyOf(steps),
  likeness: "untold",
});
