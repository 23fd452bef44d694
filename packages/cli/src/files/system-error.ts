import { getSystemErrorMap } from "node:util";
import { asError } from "@ludolog/core";
import { ShellFailure } from "@ludolog/core/live";

/** Why a call failed, in the system's words and without its paths: "permission denied". */
export function reasonOf(thrown: unknown): string {
  const error = asError(thrown);
  if ("errno" in error && typeof error.errno === "number") {
    return getSystemErrorMap().get(error.errno)?.[1] ?? error.message;
  }
  return error.cause === undefined ? error.message : reasonOf(error.cause);
}

/** The system's name for a failure, such as EEXIST. */
export function codeOf(thrown: unknown): string {
  const error = asError(thrown);
  return "code" in error ? String(error.code) : "";
}

/** For `Effect.mapError`: "notes.txt: can't write the log: no space left on device". */
export function cannot(action: string, place: string): (thrown: unknown) => ShellFailure {
  return (thrown) => new ShellFailure({ place, action, reason: reasonOf(thrown) });
}
