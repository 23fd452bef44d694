/** What a turn's events mean, by the engine's own and by what the game says of the rest. */
import { type Game, type GameEvent, isSessionEvent, ownAmong, type Session } from "@ludolog/core";
import type { SeenTurn } from "../read/sessions.ts";
import type { FailureKind } from "../report.ts";

export interface Failure {
  readonly kind: FailureKind;
  /** Of its event, among the turn's. */
  readonly index: number;
}

/** A line that does both counts as not understood, since that is where it stopped. */
export function failureIn(
  { game: { survey }, context }: Session,
  events: readonly GameEvent[],
): Failure | undefined {
  const unknown = events.findIndex((fact) =>
    isSessionEvent(fact)
      ? fact.type === "session.Refused" && fact.reason === "unknownCommand"
      : survey?.isMisunderstanding?.(fact),
  );
  if (unknown >= 0) return { kind: "misunderstood", index: unknown };
  const index = events.findIndex(
    (fact) => !isSessionEvent(fact) && survey?.isStockReply?.(fact, context),
  );
  return index < 0 ? undefined : { kind: "stockReply", index };
}

/** A line may go on, even to another place, after its stock reply. */
export function stateAt(
  { game, context }: Session,
  { before, events, state }: SeenTurn,
  { index }: Failure,
): unknown {
  if (index === events.length - 1) return state;
  return ownAmong(events.slice(0, index + 1)).reduce(
    (sofar, fact) => game.evolve(sofar, fact, context),
    before,
  );
}

export const isRestart = ({ survey }: Game, events: readonly GameEvent[]): boolean =>
  ownAmong(events).some((fact) => survey?.isRestart?.(fact));

export const isIllTimed = ({ survey }: Game, events: readonly GameEvent[]): boolean =>
  ownAmong(events).some((fact) => survey?.isIllTimed?.(fact));

export function asksForHelp({ survey }: Game, events: readonly GameEvent[]): boolean {
  return events.some((fact) =>
    isSessionEvent(fact) ? fact.type === "session.Cheated" : survey?.isHint?.(fact),
  );
}

/** Whether the turn did something that undo would stop for, had the player done it. */
export function isMove({ undo }: Game, { events, before, state }: SeenTurn): boolean {
  return events.some((fact) => !isSessionEvent(fact) && (undo?.isMove?.(fact) ?? state !== before));
}
