import type { Time } from "@ludolog/core/live";
import * as Effect from "effect/Effect";

/** The player's own date, as YYYY-MM-DD. */
export function localDate(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Only the time for which the tab is in view counts. */
function sleep(seconds: number): Effect.Effect<void> {
  return Effect.async((resume) => {
    let left = seconds * 1000;
    let running: { readonly timer: number; readonly since: number } | undefined;
    const pause = (): void => {
      if (running === undefined) return;
      clearTimeout(running.timer);
      left -= performance.now() - running.since;
      running = undefined;
    };
    const stop = (): void => {
      pause();
      document.removeEventListener("visibilitychange", follow);
    };
    const wake = (): void => {
      stop();
      resume(Effect.void);
    };
    const follow = (): void => {
      pause();
      if (!document.hidden) running = { timer: setTimeout(wake, left), since: performance.now() };
    };
    document.addEventListener("visibilitychange", follow);
    follow();
    return Effect.sync(stop);
  });
}

export const browserTime: Time["Type"] = {
  now: Effect.sync(() => Date.now()),
  today: Effect.sync(() => localDate()),
  sleep,
};
