import type { Erasure } from "@ludolog/core";
import { type Game, upgradeRecord } from "@ludolog/core";
import { type RecordStore, ShellFailure } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import { Result } from "neverthrow";
import { v4 as newId } from "uuid";
import type { Database, RecordRow } from "../storage/database.ts";

export type BrowserRecords = RecordStore["Type"] & {
  /** Tries again with what storage has refused, and says whether all is now stored. */
  storeUnstored(): Promise<boolean>;
  /** Says whether storage has let them all go. */
  erase(game: Game, erasure: Erasure<unknown>): Promise<boolean>;
};

/**
 * The records in the browser. What storage refuses still counts for as long as the tab is open.
 * `ownSessions` are stored along with any log that storage lacks.
 */
export function browserRecords(database: Database, ownSessions: Set<string>): BrowserRecords {
  let unstored: RecordRow[] = [];

  const read = async ({ about: { name } }: Game): Promise<unknown[]> => {
    const stored = await database.attempt((connection) =>
      connection.getAllFromIndex("records", "game", name),
    );
    return [...(stored ?? []), ...unstored.filter(({ game }) => game === name)].map(
      ({ entry }) => entry,
    );
  };

  const storeUnstored = async (): Promise<boolean> => {
    const rows = [...unstored];
    if (rows.length === 0) return true;
    const added = await database.attempt((connection) => {
      const change = connection.transaction("records", "readwrite");
      return Promise.all([change.done, ...rows.map((row) => change.store.add(row))]);
    });
    if (added) unstored = unstored.filter((row) => !rows.includes(row));
    return added !== undefined;
  };

  const erase = async (game: Game, erasure: Erasure<unknown>): Promise<boolean> => {
    const { name } = game.about;
    const isCovered = (row: RecordRow): boolean =>
      row.game === name &&
      upgradeRecord(game, row.entry).match(
        (entry) => erasure.covers(entry),
        () => false,
      );
    unstored = unstored.filter((row) => !isCovered(row));
    const erased = await database.attempt((connection) => {
      const { store, done } = connection.transaction("records", "readwrite");
      const work = async (): Promise<void> => {
        for (let row = await store.index("game").openCursor(name); row; row = await row.continue())
          if (isCovered(row.value)) await row.delete();
      };
      return Promise.all([done, work()]);
    });
    return erased !== undefined;
  };
  return {
    storeUnstored,
    erase,
    entriesOf: (game) =>
      Effect.flatMap(
        Effect.promise(() => read(game)),
        (entries) =>
          Result.combine(entries.map((entry) => upgradeRecord(game, entry))).match(
            (upgraded): Effect.Effect<unknown[], ShellFailure> => Effect.succeed(upgraded),
            (misfit) =>
              Effect.fail(
                new ShellFailure({
                  place: "This game",
                  action: "use its records",
                  reason: `One of them ${misfit}`,
                }),
              ),
          ),
      ),
    append: ({ about }, entries) =>
      Effect.promise(() => {
        unstored.push(...entries.map((entry) => ({ game: about.name, entry })));
        return storeUnstored();
      }).pipe(Effect.uninterruptible),
    claimSession: Effect.sync(() => {
      const id = newId();
      ownSessions.add(id);
      return id;
    }),
    ownsSession: (id) =>
      Effect.promise(async () => {
        const isStored = await database.attempt((connection) => connection.get("ownSessions", id));
        if (isStored) ownSessions.add(id);
        return ownSessions.has(id);
      }),
  };
}
