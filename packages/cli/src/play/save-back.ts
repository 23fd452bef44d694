import { FileSystem } from "@effect/platform/FileSystem";
import { phaseOf, printableText, reportOf, type Source, type Step } from "@ludolog/core";
import * as Effect from "effect/Effect";
import { type Unusable, unusable } from "../exit.ts";
import { GAME_FILE_LIMIT, readTextFile } from "../files/read-text.ts";
import { cannot } from "../files/system-error.ts";
import { writeOrFail } from "../files/write-file.ts";
import { type Output, remark } from "../terminal/output.ts";

export type UserFile = Extract<Source, { readonly text: string }>;

export function saveBackTarget(source: Source | undefined): Effect.Effect<UserFile, Unusable> {
  return source !== undefined && "text" in source
    ? Effect.succeed(source)
    : Effect.fail(unusable("--save-back needs a file of your own to write to: give one with -f"));
}

/**
 * Writes the position over the file that the session was loaded from. It belongs to this run and
 * is not in the log, because a log must never name a path for `resume` to write.
 */
export function saveBack(
  { name, text }: UserFile,
  { session, crash }: Step,
): Effect.Effect<void, Unusable, FileSystem | Output> {
  const leaveAlone = (reason: string): Effect.Effect<void, never, Output> =>
    remark(`${name} was not saved back, because ${reason}.`);
  return Effect.gen(function* () {
    if (crash !== undefined) return yield* leaveAlone("the game crashed");
    if (phaseOf(session) === "finished") return yield* leaveAlone("the game is over");
    const now = readTextFile(name, GAME_FILE_LIMIT).unwrapOr(undefined);
    if (now === undefined || printableText(now.text) !== text) {
      return yield* leaveAlone("it changed during play");
    }
    const files = yield* FileSystem;
    const original = `${name}.orig`;
    const isKept = yield* Effect.mapError(files.exists(original), cannot("look for it", original));
    if (!isKept) yield* writeOrFail(original, now.bytes);
    yield* writeOrFail(name, reportOf(session));
    yield* remark(
      `Saved back to ${name}; the original is ${original}. To keep it up to date, play it again with --save-back: resume never writes to it.`,
    );
  });
}
