import { Result } from "neverthrow";
import type { Game } from "../contract/game.ts";
import type { Desk, RecordsRequest } from "../contract/records.ts";
import { asError, stackFrames } from "../errors.ts";
import { checkOf } from "./schemas.ts";

/** The shell's part of the desk. A private answer never leaves the engine. */
export type ShellDesk = Omit<Desk<unknown>, "privateAnswer">;

export interface Consulted {
  readonly outcome: unknown;
  readonly append: readonly unknown[];
}

/** Runs a game's request. It fails if that throws, or gives what its own schemas don't allow. */
export type Consultation = (desk: ShellDesk) => Result<Consulted, Error>;

export function consultation(
  records: NonNullable<Game["records"]>,
  request: RecordsRequest<unknown, unknown>,
  privateAnswer: string | undefined,
): Consultation {
  const consult = (desk: ShellDesk): Consulted => {
    const { outcome, append = [] } = request({ ...desk, privateAnswer });
    requireFit("outcome", checkOf(records.outcome)(outcome));
    for (const entry of append) requireFit("entry", checkOf(records.entry)(entry));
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
