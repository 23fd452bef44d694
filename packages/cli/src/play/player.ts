import type { Input, Session, Step } from "@ludolog/core";
import type * as Effect from "effect/Effect";
import type { Unusable } from "../exit.ts";

/** The other end of a live session: a pipe, a line editor or a full screen. */
export interface Player {
  /** Waits for the next input. The end of input is a `leave`. */
  next(session: Session): Effect.Effect<Input, Unusable>;
  /** Shows a turn that is already in the log. */
  show(step: Step): Effect.Effect<void, Unusable>;
  /** Puts an input that wasn't typed, such as a tick, in line with those that were. */
  interject(input: Input): Effect.Effect<void>;
}

export const LEAVE: Input = { type: "leave" };
