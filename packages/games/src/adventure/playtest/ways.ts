import * as List from "effect/List";
import { seesRoom } from "../model/holds.ts";
import type { Id } from "../model/ids.ts";
import type { AdventureState } from "../model/state.ts";
import { roomHere } from "../model/whereabouts.ts";
import type { Trial } from "./finding.ts";
import { afterLines } from "./finding.ts";

/** Gives the commands that lead to each room: plain walks from wherever a walkthrough has got to. */
export function waysAlong(
  trial: Trial,
  walkthroughs: readonly (readonly string[])[],
): (room: Id) => readonly string[] {
  let ways: ReadonlyMap<Id, List.List<string>> | undefined;
  return (room) => {
    ways ??= firstWays(trial, walkthroughs);
    return List.toArray(ways.get(room) ?? List.empty()).reverse();
  };
}

/** Each list has its last command first. */
function firstWays(
  { context, start }: Trial,
  walkthroughs: readonly (readonly string[])[],
): Map<Id, List.List<string>> {
  const ways = new Map<Id, List.List<string>>();
  const after = (state: AdventureState, line: string): AdventureState =>
    afterLines({ context, start: state }, [line]).state;
  const walkFrom = (first: AdventureState, way: List.List<string>): void => {
    const queue = [{ state: first, way }];
    for (const { state, way: sofar } of queue) {
      const now = { world: context.content, state };
      if (state.ending || (state !== first && ways.has(state.room))) continue;
      if (seesRoom(now) && !ways.has(state.room)) ways.set(state.room, sofar);
      if (state !== first && !seesRoom(now)) continue;
      for (const { label, choices } of roomHere(now).exits) {
        if (!choices.every(({ to }) => ways.has(to)))
          queue.push({ state: after(state, label), way: List.cons(label, sofar) });
      }
    }
  };
  for (const lines of walkthroughs) {
    let state = start;
    let way = List.empty<string>();
    walkFrom(state, way);
    for (const line of lines) {
      state = after(state, line);
      way = List.cons(line, way);
      walkFrom(state, way);
    }
  }
  return ways;
}
