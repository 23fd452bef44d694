import { err, ok, type Result } from "neverthrow";
import type { GameEvent } from "../contract/game.ts";
import { objection } from "../engine/admit.ts";
import { checkOf, eventMisfit } from "../engine/schemas.ts";
import type { Session } from "../engine/session.ts";
import { type LoggedTurn, TurnLine } from "./format.ts";

/** Nearly every line is one of these, and `TurnLine` takes as long to say so as parsing does. */
function isTypedTurn(json: unknown): boolean {
  const { turn, at, input, events }: Partial<Record<string, unknown>> = Object(json);
  const isTimed = typeof turn === "number" && typeof at === "number";
  return isTimed && typeof input === "string" && Array.isArray(events);
}

/** Checks one parsed line as the session's next turn, upgrading events from older rules. */
export function readTurn(
  json: unknown,
  session: Session,
  rules: number,
): Result<LoggedTurn, string> {
  const lineMisfit = isTypedTurn(json) ? undefined : checkOf(TurnLine)(json);
  if (lineMisfit !== undefined) return err(`this line is not a turn (${lineMisfit})`);
  // The check has just passed, and the schema transforms nothing.
  const { turn, at, input, events: stored } = json as typeof TurnLine.Type;

  const { game, turns } = session;
  if (turn !== turns) {
    const fault = turn < turns ? `turn ${turn} is repeated` : `turn ${turns} is missing`;
    return err(`${fault}: expected turn ${turns} here, but found turn ${turn}`);
  }
  if (stored.length === 0) return err(`turn ${turn} has no events`);
  const refusal = objection(session, input);
  if (refusal !== undefined) return err(`turn ${turn} can't come here: ${refusal}`);

  const events =
    rules < game.about.rules ? stored.map((fact) => game.upgrade?.(fact, rules) ?? fact) : stored;
  for (const fact of events) {
    const misfit = eventMisfit(game, fact);
    if (misfit !== undefined) return err(misfit);
  }
  // Each has just passed its schema.
  return ok({ turn, at, input, events: events as readonly GameEvent[] });
}
