import type { TurnStopped } from "@ludolog/core";
import type { TurnLimit } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import { err, ok, type Result } from "neverthrow";
import type { StopSignals } from "../terminal/signals.ts";
import { interrupted, repeatForAMoment, runWithin } from "../watchdog.ts";
import type { LocalPlayer } from "./player.ts";

/** Nearly every turn is over by then, and so needs none of the care that `patiently` takes. */
const BRIEF_SECONDS = 0.5;

export function turnLimit(
  seconds: number,
  player: LocalPlayer,
  signals: StopSignals,
): TurnLimit["Type"] {
  return {
    briefly: (turn) =>
      void runWithin(Math.min(seconds, BRIEF_SECONDS), () => repeatForAMoment(turn)),
    patiently: (work) =>
      Effect.gen(function* () {
        // A signal or a Ctrl-C that came during the brief try is heard only now.
        yield* Effect.sleep("5 millis");
        if (signals.hasCome() || player.isInterrupted()) return err(interrupted());
        // No listener can run during the work. So Ctrl-C must be a signal again, which V8 heeds,
        // and the other signals must end the process, whose log already has this turn.
        yield* player.standAside;
        yield* signals.unheeded;
        return finish(seconds, work);
      }).pipe(Effect.scoped),
  };
}

function finish<Value>(seconds: number, work: () => Value): Result<Value, TurnStopped> {
  let done: Result<Value, TurnStopped> | undefined;
  const keep = (): void => {
    done = ok(work());
  };
  const stopped = runWithin(seconds, keep, true);
  return done ?? err(stopped ?? interrupted());
}
