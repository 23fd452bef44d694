import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { type Unusable, unusable } from "../exit.ts";
import { holdFileLock } from "../files/lock.ts";

/** Keeps other processes from appending to a log until the scope closes. */
export function lockLog(path: string): Effect.Effect<void, Unusable, Scope.Scope> {
  return Effect.catchTag(holdFileLock(path), "LockHeld", () =>
    unusable({ file: path, message: "this log is in use by another ludolog process" }),
  );
}
