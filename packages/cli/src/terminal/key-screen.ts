import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import { fullScreen, type KeyPress } from "./full-screen.ts";
import { onStopSignal } from "./signals.ts";

export interface View {
  readonly rows: readonly string[];
  readonly withCursor: boolean;
}

/** Runs a full screen that is a fold over keys. It gives nothing if it is quit with Ctrl-C. */
export function runKeyScreen<State, Result>(
  initial: State,
  draw: (state: State) => View,
  press: (state: State, key: KeyPress) => { readonly state: State } | { readonly result: Result },
): Effect.Effect<Result | undefined> {
  return Effect.gen(function* () {
    const inbox = yield* Queue.unbounded<KeyPress | "quit" | "stale">();
    yield* onStopSignal(inbox.offer("quit"));
    const screen = yield* fullScreen({
      onKey: (key) => inbox.unsafeOffer(key),
      onQuit: () => inbox.unsafeOffer("quit"),
      onStale: () => inbox.unsafeOffer("stale"),
    });
    for (let state = initial; ; ) {
      // Keys that are already waiting would wipe the frame at once.
      if (yield* inbox.isEmpty) {
        const { rows, withCursor } = draw(state);
        screen.draw(rows, withCursor);
      }
      const happening = yield* inbox.take;
      if (happening === "quit") return undefined;
      if (happening === "stale") continue;
      const next = press(state, happening);
      if ("result" in next) return next.result;
      state = next.state;
    }
  }).pipe(Effect.scoped);
}
