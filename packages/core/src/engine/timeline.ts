import * as List from "effect/List";

const UNDO_DEPTH = 1000;

/** The states that undo and redo can reach, nearest first. */
export interface Timeline<State> {
  readonly past: List.List<State>;
  /** How much of `past` undo may use. */
  readonly reach: number;
  /** States at the far end of `past` that are out of reach and wait to be dropped. */
  readonly stale: number;
  readonly future: List.List<State>;
}

export interface Journey<State> {
  readonly timeline: Timeline<State>;
  readonly state: State;
}

export const emptyTimeline: Timeline<never> = {
  past: List.empty(),
  reach: 0,
  stale: 0,
  future: List.empty(),
};

export function remember<State>(timeline: Timeline<State>, before: State): Timeline<State> {
  const { reach, stale } = timeline;
  const past = List.cons(before, timeline.past);
  const future = List.empty<State>();
  if (reach < UNDO_DEPTH) return { past, reach: reach + 1, stale, future };
  // Dropping the far end copies the list, so it is done once in UNDO_DEPTH moves.
  if (stale < UNDO_DEPTH) return { past, reach, stale: stale + 1, future };
  return { past: List.take(past, UNDO_DEPTH), reach, stale: 0, future };
}

export function forgetFuture<State>(timeline: Timeline<State>): Timeline<State> {
  return { ...timeline, future: List.empty() };
}

export function back<State>(timeline: Timeline<State>, now: State): Journey<State> | undefined {
  const { past, reach, stale, future } = timeline;
  if (reach === 0 || List.isNil(past)) return undefined;
  return {
    state: past.head,
    timeline: { past: past.tail, reach: reach - 1, stale, future: List.cons(now, future) },
  };
}

export function forth<State>(timeline: Timeline<State>, now: State): Journey<State> | undefined {
  const { past, reach, stale, future } = timeline;
  if (List.isNil(future)) return undefined;
  return {
    state: future.head,
    timeline: { past: List.cons(now, past), reach: reach + 1, stale, future: future.tail },
  };
}
