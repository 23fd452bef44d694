import { existsSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { LOG_EXTENSION } from "@ludolog/core";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { codeOf } from "../files/system-error.ts";
import { makeFolder } from "../home/home.ts";
import { lockLog } from "./lock.ts";
import { type OpenLog, openLog } from "./open-log.ts";

export interface Rescue {
  readonly log: OpenLog;
  /** For the player. */
  readonly news: string;
}

type Attempt<Value> = Effect.Effect<Value, unknown, Scope.Scope>;

const COPY_BYTES = 1024 * 1024;

/**
 * Gives a log a name again after another program has replaced, moved or deleted it. Every turn can
 * still be read from the open file, and nothing that the other program wrote is overwritten.
 */
export function rescue(lost: OpenLog): Attempt<Rescue> {
  const outcome =
    (what: string) =>
    (log: OpenLog): Rescue => ({
      log,
      news: `${lost.path} was ${what} during play. No turn is lost: the whole log is in ${log.path}, and goes on there.`,
    });
  if (!existsSync(lost.path)) return Effect.map(copyAfresh(lost), outcome("moved or deleted"));
  return takeOverCopy(lost).pipe(
    Effect.map(outcome("replaced by a copy")),
    Effect.orElse(() => Effect.map(copyAfresh(lost), outcome("replaced"))),
  );
}

/** A sync tool leaves a copy, which may lack the latest turns. */
function takeOverCopy(lost: OpenLog): Attempt<OpenLog> {
  return openLog(lost.path, "existing").pipe(
    Effect.tap((found) =>
      Effect.filterOrFail(
        Effect.try(() => startsWith(lost, found)),
        Boolean,
      ),
    ),
    Effect.tap((found) => catchUp(found, lost)),
  );
}

function startsWith(whole: OpenLog, part: OpenLog): boolean {
  for (let at = 0; at < part.size; at += COPY_BYTES) {
    const length = Math.min(COPY_BYTES, part.size - at);
    if (!part.read(at, length).equals(whole.read(at, length))) return false;
  }
  return true;
}

/** Under the log's own name if that is free, or else a numbered one beside it. */
function copyAfresh(lost: OpenLog, number = 1): Attempt<OpenLog> {
  const extension = lost.path.endsWith(LOG_EXTENSION) ? LOG_EXTENSION : "";
  const stem = lost.path.slice(0, lost.path.length - extension.length);
  const path = number === 1 ? lost.path : `${stem}-${number}${extension}`;
  return makeFolder(dirname(path)).pipe(
    Effect.andThen(openLog(path, "new")),
    Effect.tap((copy) =>
      Effect.tapError(catchUp(copy, lost), () => Effect.try(() => rmSync(path))),
    ),
    Effect.catchIf(
      (thrown) => codeOf(thrown) === "EEXIST",
      () => copyAfresh(lost, number + 1),
    ),
  );
}

function catchUp(copy: OpenLog, lost: OpenLog): Attempt<void> {
  return Effect.andThen(
    lockLog(copy.path),
    Effect.try(() => {
      for (let at = copy.size; at < lost.size; at += COPY_BYTES)
        copy.add(lost.read(at, COPY_BYTES));
      copy.flush();
    }),
  );
}
