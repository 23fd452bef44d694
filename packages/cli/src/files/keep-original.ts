import { lstatSync } from "node:fs";
import { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import type { Unusable } from "../exit.ts";
import { readTextFile, TRANSCRIPT_LIMIT } from "./read-text.ts";
import { cannotWrite, notWritten, writeWhole } from "./write-file.ts";

/** Gives the first of FILE.orig, FILE.orig.2 and so on that holds these bytes, or can be made to. */
export function keepOriginal(
  path: string,
  bytes: Buffer,
): Effect.Effect<string, Unusable, FileSystem> {
  return Effect.gen(function* () {
    const { mode } = yield* (yield* FileSystem).stat(path);
    for (let number = 1; ; number++) {
      const copy = number === 1 ? `${path}.orig` : `${path}.orig.${number}`;
      const there = yield* Effect.try({
        try: () => lstatSync(copy, { throwIfNoEntry: false }),
        catch: notWritten,
      });
      if (there === undefined) return yield* Effect.as(writeWhole(copy, bytes, mode), copy);
      // A link is no copy: it may lead to the very file that is about to be replaced.
      const held = there.isFile() ? readTextFile(copy, TRANSCRIPT_LIMIT) : undefined;
      if (held?.isOk() && held.value.bytes.equals(bytes)) return copy;
    }
  }).pipe(Effect.mapError((thrown) => cannotWrite(`${path}.orig`)(notWritten(thrown))));
}
