import { describeProblem, type Problem } from "@ludolog/core";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import type { Result } from "neverthrow";

export const ExitStatus = { done: 0, failed: 1, unusable: 2 } as const;
export type ExitStatus = (typeof ExitStatus)[keyof typeof ExitStatus];

/** Bad usage or an unusable file: it is told in one message, and the exit status is 2. */
export class Unusable extends Data.TaggedError("Unusable")<{ readonly message: string }> {}

export type Fault = string | Problem | readonly Problem[];

export function unusable(fault: Fault): Unusable {
  const message =
    typeof fault === "string" ? fault : [fault].flat().map(describeProblem).join("\n");
  return new Unusable({ message });
}

/** Where the pure core's results enter the shell. */
export function orUnusable<Value>(result: Result<Value, Fault>): Effect.Effect<Value, Unusable> {
  return result.isOk() ? Effect.succeed(result.value) : Effect.fail(unusable(result.error));
}
