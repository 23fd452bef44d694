import { join } from "node:path";
import { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import { sha256 } from "../files/digest.ts";
import { Home, makeFolder, OWNER_ONLY_FILE } from "./home.ts";

/** For each file that `--save-back` has written, a note holds the digest of what it last wrote. */
const FOLDER = "saved-back";

function noteFor(path: string): Effect.Effect<string, unknown, Home | FileSystem> {
  return Effect.gen(function* () {
    const [home, files] = [yield* Home, yield* FileSystem];
    const realPath = yield* files.realPath(path);
    return join(home.path, FOLDER, yield* Effect.promise(() => sha256(realPath)));
  });
}

/** In any doubt the answer is no, which costs only a spare copy. */
export function wasSavedBack(
  path: string,
  bytes: Buffer,
): Effect.Effect<boolean, never, Home | FileSystem> {
  return Effect.gen(function* () {
    const noted = yield* (yield* FileSystem).readFileString(yield* noteFor(path));
    return noted === (yield* Effect.promise(() => sha256(bytes)));
  }).pipe(Effect.orElseSucceed(() => false));
}

export function noteSavedBack(
  path: string,
  text: string,
): Effect.Effect<void, never, Home | FileSystem> {
  return Effect.gen(function* () {
    const [home, files] = [yield* Home, yield* FileSystem];
    yield* makeFolder(join(home.path, FOLDER));
    const digest = yield* Effect.promise(() => sha256(text));
    yield* files.writeFileString(yield* noteFor(path), digest, { mode: OWNER_ONLY_FILE });
  }).pipe(Effect.ignore);
}
