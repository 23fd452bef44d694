/** For each file that Ludolog has written, a note tells what it last wrote there. */
import { join } from "node:path";
import { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import { sha256 } from "../files/digest.ts";
import { Home, makeFolder, OWNER_ONLY_FILE } from "./home.ts";

/** What wrote a file. `save` is `$`, and `position` is `--save-back`. */
export type OutputKind =
  "save" | "position" | "transcript" | "publish" | "replay" | "report" | "diff" | "verify" | "map";

export interface Written {
  readonly kind: OutputKind;
  readonly digest: string;
}

/** Data folders already hold notes of positions, under this name and with a bare digest. */
const FOLDER = "saved-back";

function noteOf({ kind, digest }: Written): string {
  return kind === "position" ? digest : `${kind} ${digest}`;
}

function notePath(path: string): Effect.Effect<string, unknown, Home | FileSystem> {
  return Effect.gen(function* () {
    const home = yield* Home;
    const realPath = yield* (yield* FileSystem).realPath(path);
    return join(home.path, FOLDER, sha256(realPath));
  });
}

/** In any doubt the answer is no, which loses nothing. */
export function isOwnOutput(
  path: string,
  written: Written,
): Effect.Effect<boolean, never, Home | FileSystem> {
  return Effect.gen(function* () {
    const note = yield* (yield* FileSystem).readFileString(yield* notePath(path));
    return note === noteOf(written);
  }).pipe(Effect.orElseSucceed(() => false));
}

export function noteOwnOutput(
  path: string,
  written: Written,
): Effect.Effect<void, never, Home | FileSystem> {
  return Effect.gen(function* () {
    const files = yield* FileSystem;
    yield* makeFolder(join((yield* Home).path, FOLDER));
    yield* files.writeFileString(yield* notePath(path), noteOf(written), { mode: OWNER_ONLY_FILE });
  }).pipe(Effect.ignore);
}
