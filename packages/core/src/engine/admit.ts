import { type Input, isOutcome } from "./input.ts";
import { CheckOutcome, WriteOutcome } from "./save.ts";
import { checkOf } from "./schemas.ts";
import { type Awaited, awaited, recordsRequest, type Session } from "./session.ts";

const OUT_OF_TURN: Readonly<Record<Awaited, string>> = {
  start: "the session has not started",
  line: "the session is waiting for a line",
  outcome: "the session is waiting for the outcome of a request",
  resume: "the player has left the session",
  nothing: "the game has finished",
};

/** Says why this input can't come next, or nothing if it can. */
export function objection(session: Session, input: Input): string | undefined {
  const wanted = awaited(session);
  if (!inTurn(wanted, input)) return OUT_OF_TURN[wanted];
  if (!isOutcome(input)) return undefined;
  const misfit = outcomeMisfit(session, input.outcome);
  return misfit && `the outcome does not answer the request (${misfit})`;
}

function inTurn(wanted: Awaited, input: Input): boolean {
  if (typeof input === "string") return wanted === "line";
  switch (input.type) {
    case "start":
    case "outcome":
      return wanted === input.type;
    case "unanswered":
      return wanted === "outcome";
    case "tick":
    case "leave":
      return wanted === "line";
    case "resume":
      // A killed process stops anywhere, without leaving.
      return wanted !== "start" && wanted !== "nothing";
  }
}

function outcomeMisfit(session: Session, outcome: unknown): string | undefined {
  const { game, save } = session;
  if (game.records && recordsRequest(session)) return checkOf(game.records.outcome)(outcome);
  return checkOf(save?.stage === "checking" ? CheckOutcome : WriteOutcome)(outcome);
}
