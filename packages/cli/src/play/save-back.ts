import { lstatSync } from "node:fs";
import { FileSystem } from "@effect/platform/FileSystem";
import { isAtOpening, phaseOf, printableText, reportOf, type Source } from "@ludolog/core";
import type { Standing } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import { type Unusable, unusable } from "../exit.ts";
import { GAME_FILE_LIMIT, readTextFile } from "../files/read-text.ts";
import { cannotWrite, notWritten, writeWhole } from "../files/write-file.ts";
import { noteSavedBack, wasSavedBack } from "../home/saved-back.ts";
import type { Shell } from "../shell.ts";
import { type Output, remark } from "../terminal/output.ts";

export interface SaveBackTarget {
  /** As `-f` gave it. The name in a session's settings need not lead to the file. */
  readonly path: string;
  /** What the session was loaded from. */
  readonly text: string;
}

export function saveBackTarget(
  path: string | undefined,
  source: Source | undefined,
): Effect.Effect<SaveBackTarget, Unusable> {
  return path !== undefined && source !== undefined && "text" in source
    ? Effect.succeed({ path, text: source.text })
    : Effect.fail(unusable("--save-back needs a file of your own to write to: give one with -f"));
}

/**
 * Writes the position over the file that the session was loaded from. It belongs to this run and
 * is not in the log, because a log must never name a path for `resume` to write.
 */
export function saveBack(
  { path, text }: SaveBackTarget,
  { session, crash }: Standing,
): Effect.Effect<void, Unusable, Shell> {
  const leaveAlone = (reason: string): Effect.Effect<void, never, Output> =>
    remark(`${path} was not saved back, because ${reason}.`);
  return Effect.gen(function* () {
    if (crash !== undefined) return yield* leaveAlone("the game crashed");
    if (["ended", "finished"].includes(phaseOf(session)))
      return yield* leaveAlone("the game is over");
    if (isAtOpening(session)) return yield* leaveAlone("no move was made");
    const now = readTextFile(path, GAME_FILE_LIMIT).unwrapOr(undefined);
    if (now === undefined || printableText(now.text) !== text) {
      return yield* leaveAlone("it changed during play");
    }
    const isOurs = yield* wasSavedBack(path, now.bytes);
    const kept = isOurs ? "" : `; the original is ${yield* keepOriginal(path, now.bytes)}`;
    const position = reportOf(session);
    yield* Effect.mapError(writeWhole(path, position), cannotWrite(path));
    yield* noteSavedBack(path, position);
    yield* remark(
      `Saved back to ${path}${kept}. To keep it up to date, play it again with --save-back: resume never writes to it.`,
    );
  });
}

/** Gives the first of FILE.orig, FILE.orig.2 and so on that holds these bytes, or can be made to. */
function keepOriginal(path: string, bytes: Buffer): Effect.Effect<string, Unusable, FileSystem> {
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
      const held = there.isFile() ? readTextFile(copy, GAME_FILE_LIMIT) : undefined;
      if (held?.isOk() && held.value.bytes.equals(bytes)) return copy;
    }
  }).pipe(Effect.mapError((thrown) => cannotWrite(`${path}.orig`)(notWritten(thrown))));
}
