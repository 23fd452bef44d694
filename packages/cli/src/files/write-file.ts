import { dirname, join } from "node:path";
import type { PlatformError } from "@effect/platform/Error";
import { FileSystem } from "@effect/platform/FileSystem";
import { LOG_EXTENSION } from "@ludolog/core";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import { type Unusable, unusable } from "../exit.ts";
import { holdsLog } from "./holds-log.ts";
import { reasonOf } from "./system-error.ts";

export class NotWritten extends Data.TaggedError("NotWritten")<{ readonly reason: string }> {}

const notWritten = (thrown: unknown): NotWritten =>
  thrown instanceof NotWritten ? thrown : new NotWritten({ reason: reasonOf(thrown) });

/** A `stream` is something like /dev/null or a named pipe, which is written to and not replaced. */
export type Target = "new" | "file" | "stream";

/** What is at a path now. It fails for anything that must not be written over. */
export function checkTarget(path: string): Effect.Effect<Target, NotWritten, FileSystem> {
  return Effect.gen(function* () {
    const files = yield* FileSystem;
    const refuse = (reason: string): NotWritten => new NotWritten({ reason });
    if (path.endsWith(LOG_EXTENSION)) {
      return yield* refuse(`names that end in ${LOG_EXTENSION} are for logs`);
    }
    if (!(yield* files.exists(path))) return "new";
    const { type } = yield* files.stat(path);
    if (type === "Directory") return yield* refuse("it is a folder");
    if (type !== "File") return "stream";
    // A rename would replace even a read-only file.
    yield* files.access(path, { writable: true });
    const isLog = holdsLog(path);
    if (isLog.isErr()) return yield* notWritten(isLog.error);
    return isLog.value ? yield* refuse("it is a log, and logs are never overwritten") : "file";
  }).pipe(Effect.mapError(notWritten));
}

/** Every file but a log or a record is written here: whole or not at all, and never over a log. */
export function writeWhole(
  path: string,
  content: string | Buffer,
): Effect.Effect<void, NotWritten, FileSystem> {
  return Effect.gen(function* () {
    const files = yield* FileSystem;
    const bytes = Buffer.from(content);
    switch (yield* checkTarget(path)) {
      case "stream":
        return yield* files.writeFile(path, bytes);
      case "new":
        return yield* replace(path, bytes);
      case "file":
        return yield* replace(yield* files.realPath(path), bytes, (yield* files.stat(path)).mode);
    }
  }).pipe(Effect.mapError(notWritten));
}

/** Not write-file-atomic, which takes the short write of a filling disk for a whole one. */
function replace(
  path: string,
  bytes: Uint8Array,
  mode?: number,
): Effect.Effect<void, PlatformError, FileSystem> {
  const draft = join(dirname(path), `.ludolog-${crypto.randomUUID()}.tmp`);
  return Effect.flatMap(FileSystem, (files) =>
    Effect.gen(function* () {
      const file = yield* files.open(draft, { flag: "wx" });
      if (mode !== undefined) yield* files.chmod(draft, mode);
      if (bytes.length > 0) yield* file.writeAll(bytes);
      yield* file.sync;
    }).pipe(
      Effect.scoped,
      Effect.andThen(files.rename(draft, path)),
      Effect.onError(() => Effect.ignore(files.remove(draft))),
    ),
  );
}

/** `writeWhole` for a command that can't go on without the file. */
export function writeOrFail(
  path: string,
  content: string | Buffer,
): Effect.Effect<void, Unusable, FileSystem> {
  return Effect.mapError(writeWhole(path, content), ({ reason }) =>
    unusable({ file: path, message: `can't write this file: ${reason}` }),
  );
}
