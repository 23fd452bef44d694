import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import { destinationOf, isSameFile } from "../files/identity.ts";
import { NotWritten, notWritten } from "../files/write-file.ts";
import { Home, RECORDS_FOLDER } from "./home.ts";

/** Fails for a path that leads into the data folder, or to a file of its records by any link. */
export function checkOutsideHome(path: string): Effect.Effect<void, NotWritten, Home> {
  return Effect.gen(function* () {
    const home = yield* Home;
    if (yield* Effect.try({ try: () => leadsInto(home.path, path), catch: notWritten })) {
      return yield* new NotWritten({ reason: "it is in Ludolog's data folder" });
    }
  });
}

function leadsInto(home: string, path: string): boolean {
  const records = join(home, RECORDS_FOLDER);
  const books = existsSync(records) ? readdirSync(records) : [];
  if (books.some((name) => isSameFile(path, join(records, name)))) return true;
  // A home that is not made yet has no identity, only a path.
  const future = existsSync(home) ? undefined : destinationOf(home);
  for (let at = destinationOf(path); at !== dirname(at); at = dirname(at)) {
    if (at === future || isSameFile(at, home) || isSameFile(at, records)) return true;
  }
  return false;
}
