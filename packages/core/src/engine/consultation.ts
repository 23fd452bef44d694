import { Result } from "neverthrow";
import type { Desk, RecordsRequest } from "../contract/records.ts";
import { asError, stackFrames } from "../errors.ts";
import { checkOf } from "./schemas.ts";
import type { Session } from "./session.ts";

export interface Consulted {
  readonly outcome: unknown;
  readonly append: readonly unknown[];
}

/** Runs a game's request. It fails if that throws, or gives what its own schemas don't allow. */
export type Consultation = (desk: Omit<Desk<unknown>, "privateAnswer">) => Result<Consulted, Error>;

/** The desk of a new home, as a transcript has it. */
export const EMPTY_DESK = { entries: [], today: "2026-01-01", sessionId: "session" } as const;

export function consultation(
  { game: { records }, privateAnswer }: Session,
  request: RecordsRequest<unknown, unknown>,
): Consultation {
  const consult = (desk: Parameters<Consultation>[0]): Consulted => {
    const { outcome, append = [] } = request({ ...desk, privateAnswer });
    if (records !== undefined) {
      requireFit("outcome", checkOf(records.outcome)(outcome));
      for (const entry of append) requireFit("entry", checkOf(records.entry)(entry));
    }
    return { outcome, append };
  };
  return Result.fromThrowable(consult, (thrown) =>
    // The error is going into the log, and its message may quote the answer.
    privateAnswer === undefined ? asError(thrown) : withoutMessage(asError(thrown)),
  );
}

function requireFit(what: string, misfit: string | undefined): void {
  if (misfit) throw new TypeError(`a request's ${what} does not fit its schema (${misfit})`);
}

function withoutMessage(thrown: Error): Error {
  const error = new Error("the request threw on a private answer");
  error.stack = [String(error), ...stackFrames(thrown)].join("\n");
  return error;
}
