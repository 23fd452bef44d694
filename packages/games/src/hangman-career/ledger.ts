import * as Schema from "effect/Schema";
import { readBirthday } from "./birthday.ts";
import { nameKey } from "./name.ts";
import { type Statistics, standingResult, statisticsOf, WordResult } from "./statistics.ts";

const isCalendarDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && readBirthday(text, text).isOk();

/** The only place where a birthday is kept. */
const Registration = Schema.Struct({
  type: Schema.Literal("player"),
  name: Schema.String,
  birthday: Schema.String.pipe(
    Schema.filter(isCalendarDay, { message: () => "a birthday is a real day, as YYYY-MM-DD" }),
  ),
});
export type Registration = typeof Registration.Type;

/** A resume or a fork may store the same session's word again. */
const StoredResult = Schema.Struct({
  type: Schema.Literal("result"),
  name: Schema.String,
  session: Schema.String,
  number: Schema.Int,
  result: WordResult,
});

export const Entry = Schema.Union(Registration, StoredResult);
export type Entry = typeof Entry.Type;

export interface Lifetime {
  readonly name: string;
  readonly statistics: Statistics;
}

/** Two sessions may register one name at the same moment. The first entry stands. */
export function findPlayer(entries: readonly Entry[], name: string): Registration | undefined {
  const key = nameKey(name);
  return entries.find(
    (entry): entry is Registration => entry.type === "player" && nameKey(entry.name) === key,
  );
}

/** The lifetime of the player with this name, or of every player in order of arrival. */
export function lifetimes(entries: readonly Entry[], only: string | undefined): Lifetime[] {
  const players = new Map<string, { name: string; results: Map<string, WordResult> }>();
  const wanted = only === undefined ? undefined : nameKey(only);
  for (const entry of entries) {
    const key = nameKey(entry.name);
    if (wanted !== undefined && key !== wanted) continue;
    const player = players.get(key) ?? { name: entry.name, results: new Map() };
    players.set(key, player);
    if (entry.type === "player") continue;
    const word = `${entry.session}/${entry.number}`;
    player.results.set(word, standingResult(player.results.get(word), entry.result));
  }
  return Array.from(players.values(), ({ name, results }) => ({
    name,
    statistics: statisticsOf(results.values()),
  }));
}
