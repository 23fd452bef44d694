/** What a turn's events mean, by the engine's own and by what the game says of the rest. */
import { type Game, type GameEvent, isSessionEvent } from "@ludolog/core";
import type { SeenTurn } from "../read/sessions.ts";

export function isMisunderstood({ survey }: Game, events: readonly GameEvent[]): boolean {
  return events.some((fact) =>
    isSessionEvent(fact)
      ? fact.type === "session.Refused" && fact.reason === "unknownCommand"
      : survey?.isMisunderstanding?.(fact),
  );
}

export function asksForHelp({ survey }: Game, events: readonly GameEvent[]): boolean {
  return events.some((fact) =>
    isSessionEvent(fact) ? fact.type === "session.Cheated" : survey?.isHint?.(fact),
  );
}

/** Whether the turn did something that undo would stop for, had the player done it. */
export function isMove({ undo }: Game, { events, before, state }: SeenTurn): boolean {
  return events.some((fact) => !isSessionEvent(fact) && (undo?.isMove?.(fact) ?? state !== before));
}
