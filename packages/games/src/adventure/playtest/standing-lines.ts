import {
  isQuit,
  isSessionEvent,
  MemoryShell,
  type Session,
  START,
  turnRestoredBy,
} from "@ludolog/core";
import * as List from "effect/List";

/** Of what a player typed, the world's own commands that weren't undone or left behind by a restart. */
export function standingLines(
  opened: Session,
  inputs: readonly string[],
): { lines: string[]; misunderstood: string[] } {
  const misunderstood: string[] = [];
  const shell = new MemoryShell();
  const afterTurn: List.List<string>[] = [];
  let session = opened;
  for (const given of [START, ...inputs]) {
    // A hint may search for seconds, and leaving would end the list early.
    if (typeof given === "string" && (given === "?" || isQuit(given))) continue;
    for (const step of shell.play(session, given).unwrapOr(undefined)?.steps ?? []) {
      const { input, events } = step;
      const lines = afterTurn.at(turnRestoredBy(events) ?? -1) ?? List.empty();
      const isOwn = typeof input === "string" && events.length > 0 && !events.some(isSessionEvent);
      if (isOwn && events.some(({ type }) => type === "Misunderstood")) misunderstood.push(input);
      const isAfresh = events.at(0)?.type === "Restarted";
      afterTurn.push(isAfresh ? List.empty() : isOwn ? List.cons(input, lines) : lines);
      session = step.session;
    }
  }
  return { lines: List.toArray(afterTurn.at(-1) ?? List.empty()).reverse(), misunderstood };
}
