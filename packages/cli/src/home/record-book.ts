import { join } from "node:path";
import { type Game, printableJson, upgradeRecord } from "@ludolog/core";
import { ShellFailure } from "@ludolog/core/live";
import { builtInGames } from "@ludolog/games/built-in";
import * as Effect from "effect/Effect";
import { cannot } from "../files/system-error.ts";
import { type Output, remark } from "../terminal/output.ts";
import { makeFolder, RECORDS_FOLDER } from "./home.ts";
import { RecordLines } from "./record-lines.ts";
import { RecordsFile } from "./records-file.ts";

/** One game's append-only records, which any number of sessions may use at once. */
export interface RecordBook {
  readonly entries: Effect.Effect<readonly unknown[], ShellFailure, Output>;
  append(entries: readonly unknown[]): Effect.Effect<void, ShellFailure>;
}

export function openRecordBook(game: Game, home: string): RecordBook {
  const { name } = game.about;
  const folder = join(home, RECORDS_FOLDER);
  const path = join(folder, `${name}.jsonl`);
  const file = new RecordsFile(path);
  const lines = new RecordLines((stored) => upgradeRecord(game, stored));

  const entries = Effect.gen(function* () {
    const { text, isFromStart } = yield* Effect.try({
      try: () => file.readNew(),
      catch: cannot("read the records", path),
    });
    if (isFromStart) lines.forget();
    const { all, warnings, misfit } = lines.take(text);
    // Our own games' records always fit unless they were edited. A plugin's shape may have moved
    // on, and then playing without them would count every player as new.
    if (misfit !== undefined && !Object.hasOwn(builtInGames, name)) {
      const reason = `this one ${misfit.reason}. If ${name}'s records have a new shape, its upgradeRecord must give it; otherwise mend the line`;
      return yield* new ShellFailure({
        place: `${path}:${misfit.line}`,
        action: "use the records",
        reason,
      });
    }
    for (const warning of warnings) yield* remark(`warning: ${path}:${warning}`);
    return all;
  });

  const append = (added: readonly unknown[]): Effect.Effect<void, ShellFailure> => {
    const text = added.map((entry) => `${printableJson(JSON.stringify(entry))}\n`).join("");
    // It starts on a fresh line, so that a last line without its end spoils nothing else.
    const write = Effect.try({
      try: () => file.add(`\n${text}`),
      catch: cannot("write the records", path),
    });
    return Effect.andThen(makeFolder(folder), write);
  };
  return { entries, append };
}
