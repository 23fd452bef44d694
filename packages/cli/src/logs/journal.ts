import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { type Turn, turnLine } from "@ludolog/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { type Unusable, unusable } from "../exit.ts";
import { type Encoding, encode, encodingOf } from "../files/encoding.ts";
import { cannot, codeOf } from "../files/system-error.ts";
import { OWNER_ONLY_FILE } from "../home/home.ts";
import { lockLog } from "./lock.ts";

/** The writing end of a log. It calls the system directly: a thread pool would triple a turn's cost. */
export interface Journal {
  readonly path: string;
  append(turn: Turn): Effect.Effect<void, Unusable>;
}

type Opening<Value> = Effect.Effect<Value, Unusable, Scope.Scope>;

function attempt<Value>(path: string, action: () => Value): Effect.Effect<Value, Unusable> {
  return Effect.try({ try: action, catch: cannot("write the log", path) });
}

/** Starts a log with these lines. If that fails, no file is left behind. */
export function createJournal(path: string, opening: string): Opening<Journal> {
  return Effect.gen(function* () {
    const create = Effect.try({
      try: () => openSync(path, "ax", OWNER_ONLY_FILE),
      catch: (thrown) =>
        codeOf(thrown) === "EEXIST"
          ? unusable({ file: path, message: "this file exists, and --log never overwrites one" })
          : cannot("create the log", path)(thrown),
    });
    const descriptor = yield* closing(create);
    yield* lockLog(path).pipe(
      Effect.andThen(attempt(path, () => writeFileSync(descriptor, opening))),
      Effect.tapError(() => Effect.ignore(attempt(path, () => rmSync(path)))),
    );
    return journal(path, descriptor, "utf-8");
  });
}

/** Reopens a log that the caller has locked and read. `isCut` drops a last line that was cut short. */
export function reopenJournal(path: string, isCut: boolean): Opening<Journal> {
  return Effect.gen(function* () {
    const flags = constants.O_RDWR | constants.O_APPEND;
    const descriptor = yield* closing(attempt(path, () => openSync(path, flags)));
    return yield* attempt(path, () => {
      const encoding = encodingOf(readAt(descriptor, 0, 4));
      const { size } = fstatSync(descriptor);
      const wholeLines = endOfLastNewline(descriptor, size, encode("\n", encoding));
      if (isCut) ftruncateSync(descriptor, wholeLines);
      else if (wholeLines < size) writeFileSync(descriptor, encode("\n", encoding));
      return journal(path, descriptor, encoding);
    });
  });
}

function closing(open: Effect.Effect<number, Unusable>): Opening<number> {
  return Effect.acquireRelease(open, (descriptor) => Effect.sync(() => closeSync(descriptor)));
}

function journal(path: string, descriptor: number, encoding: Encoding): Journal {
  let { size } = fstatSync(descriptor);
  const write = (line: Buffer): void => {
    // The lock doesn't reach editors or other machines.
    if (fstatSync(descriptor).size !== size) throw new Error("another program has changed it");
    try {
      writeFileSync(descriptor, line);
    } catch (thrown) {
      ftruncateSync(descriptor, size);
      throw thrown;
    }
    size += line.length;
    // A person's moves can't be piped in again after a power cut.
    if (process.stdin.isTTY) fdatasyncSync(descriptor);
  };
  return {
    path,
    append: (turn) =>
      Effect.flatMap(Clock.currentTimeMillis, (now) =>
        attempt(path, () => write(encode(turnLine(turn, now), encoding))),
      ),
  };
}

function readAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(descriptor, bytes, { position }));
}

const SEARCH_BYTES = 4096;

function endOfLastNewline(descriptor: number, size: number, newline: Buffer): number {
  const unit = newline.length;
  for (let end = size - (size % unit); end > 0; end -= SEARCH_BYTES) {
    const start = Math.max(end - SEARCH_BYTES, 0);
    const bytes = readAt(descriptor, start, end - start);
    for (let at = bytes.length - unit; at >= 0; at -= unit) {
      if (newline.compare(bytes, at, at + unit) === 0) return start + at + unit;
    }
  }
  return 0;
}
