import { join } from "node:path";
import { checkOf, type Game, printableJson } from "@ludolog/core";
import * as Effect from "effect/Effect";
import type { Unusable } from "../exit.ts";
import { cannot } from "../files/system-error.ts";
import { type Output, remark } from "../terminal/output.ts";
import { Home, makeFolder, RECORDS_FOLDER } from "./home.ts";
import { RecordLines } from "./record-lines.ts";
import { RecordsFile } from "./records-file.ts";

/** One game's append-only records, which any number of sessions may use at once. */
export interface RecordBook {
  readonly entries: Effect.Effect<readonly unknown[], Unusable, Output>;
  append(entries: readonly unknown[]): Effect.Effect<void, Unusable>;
}

export function openRecordBook({ about, records }: Game): Effect.Effect<RecordBook, never, Home> {
  return Effect.map(Home, (home) => {
    const folder = join(home.path, RECORDS_FOLDER);
    const path = join(folder, `${about.name}.jsonl`);
    const file = new RecordsFile(path);
    const lines = new RecordLines((entry) =>
      records ? checkOf(records.entry)(entry) : "unwanted",
    );

    const entries = Effect.gen(function* () {
      const { text, isFromStart } = yield* Effect.try({
        try: () => file.readNew(),
        catch: cannot("read the records", path),
      });
      if (isFromStart) lines.forget();
      const { all, warnings } = lines.take(text);
      for (const warning of warnings) yield* remark(`warning: ${path}:${warning}`);
      return all;
    });

    const append = (added: readonly unknown[]): Effect.Effect<void, Unusable> => {
      const text = added.map((entry) => `${printableJson(JSON.stringify(entry))}\n`).join("");
      // It starts on a fresh line, so that a last line without its end spoils nothing else.
      const write = Effect.try({
        try: () => file.add(`\n${text}`),
        catch: cannot("write the records", path),
      });
      return Effect.andThen(makeFolder(folder), write);
    };
    return { entries, append };
  });
}
