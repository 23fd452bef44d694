import { Time } from "@ludolog/core/live";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";

/** A moment on the player's own clock, as YYYY-MM-DD and HH:MM:SS. */
export function localTime(milliseconds: number): { readonly date: string; readonly time: string } {
  const offset = new Date(milliseconds).getTimezoneOffset() * 60_000;
  const stamp = new Date(milliseconds - offset).toISOString();
  return { date: stamp.slice(0, 10), time: stamp.slice(11, 19) };
}

export const LocalTime: Layer.Layer<Time> = Layer.succeed(Time, {
  now: Clock.currentTimeMillis,
  today: Effect.map(Clock.currentTimeMillis, (now) => localTime(now).date),
  sleep: (seconds) => Effect.sleep(seconds * 1000),
});
