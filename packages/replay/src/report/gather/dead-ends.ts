import { ownAmong, phaseOf, type Session, type TurnLimit } from "@ludolog/core";
import type { SeenTurn } from "../read/sessions.ts";
import type { Standing } from "../report.ts";
import { askSolver, type DeadEndCheck } from "./course.ts";
import { inputOf } from "./exchanges.ts";
import type { Findings } from "./findings.ts";
import type { Locator } from "./locator.ts";

/** Adds them to the findings. For each turn that spoilt the game, gives a way to say what today's file makes of it. */
export function addDeadEnds(
  checks: readonly DeadEndCheck[],
  { game, context }: Session,
  locator: Locator,
  findings: Findings,
): Map<SeenTurn, (standing: Standing) => void> {
  const found = new Map<SeenTurn, (standing: Standing) => void>();
  for (const { steps, isExact } of checks.filter((check) => check.type === "deadEnd")) {
    const step = steps.at(-1);
    if (step === undefined || found.has(step)) continue;
    const input = steps.length > 1 ? inputOf(step) : null;
    const cause = steps.length === 1 ? "start" : input === null ? "time" : "move";
    const sighting = locator.sighting(steps, step.before);
    const example = locator.spotOf(step);
    const deed = game.survey?.deed?.(ownAmong(step.events), context);
    found.set(
      step,
      findings.addDeadEnd(
        { input, cause, place: sighting.place, isExact, example },
        deed,
        sighting,
      ),
    );
  }
  return found;
}

/** Of a dead end, given today's session after its move. A move that now ends the game is none. */
export function standingAt(today: Session, effort: number, limit: TurnLimit): Standing {
  const isMended = phaseOf(today) === "ended" || askSolver(today, effort, limit);
  return isMended === undefined ? "unknown" : isMended ? "mended" : "open";
}
