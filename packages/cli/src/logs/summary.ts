import { parseJson, readHeader, TurnLine } from "@ludolog/core";
import * as Schema from "effect/Schema";
import { withLogText } from "./log-file.ts";

export interface LogSummary {
  readonly game: string;
  readonly seed: number;
  readonly lastTurn: number;
  readonly status: "unfinished" | "finished" | "crashed";
}

const isTurn = Schema.is(
  Schema.Struct({
    ...TurnLine.fields,
    events: Schema.Array(Schema.Struct({ type: Schema.String })),
  }),
);

/** From the first and last lines alone, so it needs no game. Nothing, if the log is unreadable. */
export function summarise(path: string): LogSummary | undefined {
  return withLogText(path, ({ lines }): LogSummary | undefined => {
    const ends: string[] = [];
    for (const line of lines) {
      if (line.trim() !== "") ends.push(line);
      // The very last line may have been cut short, so the one before it is kept too.
      if (ends.length > 3) ends.splice(1, 1);
    }
    const header = readHeader(ends[0] ?? "").unwrapOr(undefined);
    const last = ends
      .slice(1)
      .map((line) => parseJson(line).unwrapOr(undefined))
      .findLast((json) => isTurn(json));
    if (header === undefined || last === undefined) return undefined;
    const finished = last.events.at(-1)?.type === "session.Finished";
    const open = last.events[0]?.type === "session.Crashed" ? "crashed" : "unfinished";
    const { game, seed } = header;
    return { game, seed, lastTurn: last.turn, status: finished ? "finished" : open };
  }).unwrapOr(undefined);
}
