import { join } from "node:path";
import { FileSystem } from "@effect/platform/FileSystem";
import { checkOf, type Game, parseJson, printableJson } from "@ludolog/core";
import * as Effect from "effect/Effect";
import type { Unusable } from "../exit.ts";
import { cannot } from "../files/system-error.ts";
import { type Output, remark } from "../terminal/output.ts";
import { Home, makeFolder, OWNER_ONLY_FILE } from "./home.ts";

const NEWLINE = 0x0a;

/** One game's append-only records, which any number of sessions may use at once. */
export interface RecordBook {
  readonly entries: Effect.Effect<readonly unknown[], Unusable, Output>;
  append(entries: readonly unknown[]): Effect.Effect<void, Unusable, FileSystem>;
}

export function openRecordBook({
  about,
  records,
}: Game): Effect.Effect<RecordBook, never, Home | FileSystem> {
  return Effect.gen(function* () {
    const files = yield* FileSystem;
    const folder = join((yield* Home).path, "records");
    const path = join(folder, `${about.name}.jsonl`);
    const known: unknown[] = [];
    let [bytesRead, linesRead] = [0, 0];

    // Only what is new is read, so that a request doesn't cost more as the book grows.
    const newLines = Effect.gen(function* () {
      if (!(yield* files.exists(path))) return [];
      const file = yield* files.open(path);
      const bytes = Buffer.alloc(Math.max(Number((yield* file.stat).size) - bytesRead, 0));
      yield* file.seek(bytesRead, "start");
      yield* file.read(bytes);
      const whole = bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
      bytesRead += whole.length;
      return whole.toString().split("\n").slice(0, -1);
    }).pipe(Effect.scoped, Effect.mapError(cannot("read the records", path)));

    const entries = Effect.gen(function* () {
      for (const line of yield* newLines) {
        linesRead++;
        if (line.trim() === "") continue;
        const entry = parseJson(line.trim()).unwrapOr(undefined);
        // The stump of a failed write. Its session stopped there, and makes the entry again.
        if (entry === undefined && !line.trimEnd().endsWith("}")) continue;
        if (records && checkOf(records.entry)(entry) === undefined) known.push(entry);
        else yield* remark(`warning: ${path}:${linesRead}: this record is damaged and left out`);
      }
      return known;
    });

    const append = (added: readonly unknown[]): Effect.Effect<void, Unusable, FileSystem> => {
      // One write in append mode can't interleave with another session's. It starts on a fresh
      // line so that the stump of a write that a full disk cut short spoils nothing else.
      const lines = added.map((entry) => `${printableJson(JSON.stringify(entry))}\n`);
      return makeFolder(folder).pipe(
        Effect.andThen(
          files
            .writeFileString(path, `\n${lines.join("")}`, { flag: "a", mode: OWNER_ONLY_FILE })
            .pipe(Effect.mapError(cannot("write the records", path))),
        ),
      );
    };
    return { entries, append };
  });
}
