import { crashIn, ownAmong, phaseOf, type Step } from "@ludolog/core";
import type { Outcome } from "./diff.ts";

export interface Ending {
  readonly outcome: Outcome;
  readonly name?: string | undefined;
}

export const UNFINISHED: Ending = { outcome: "unfinished" };

/** How a session stands after one more turn. A win stands even if play goes on. */
export function endingAfter(
  sofar: Ending,
  { input, events, session }: Pick<Step, "input" | "events" | "session">,
): Ending {
  const { survey } = session.game;
  if (sofar.outcome === "won") return sofar;
  if (crashIn(events) !== undefined) return { outcome: "crashed" };
  const isLeaving = typeof input !== "string" || events[0]?.type === "session.Left";
  if (sofar.outcome === "crashed" && isLeaving) return sofar;
  const isOver = ["finished", "ended"].includes(phaseOf(session));
  const outcome = survey?.ending?.(session.state) ?? (isOver ? "finished" : undefined);
  if (outcome === undefined) return UNFINISHED;
  const [name = sofar.name] = ownAmong(events).flatMap((fact) => survey?.endingName?.(fact) ?? []);
  return { outcome, name };
}
