import { homedir } from "node:os";
import type { FileSystem } from "@effect/platform/FileSystem";
import type { Consultation, FileOutcome, Game, Header, Request } from "@ludolog/core";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { ok, type Result } from "neverthrow";
import type { Unusable } from "../exit.ts";
import { checkTarget, type NotWritten, writeWhole } from "../files/write-file.ts";
import type { Home } from "../home/home.ts";
import { checkOutsideHome } from "../home/outside-home.ts";
import { isOwnSession } from "../home/own-sessions.ts";
import { openRecordBook } from "../home/record-book.ts";
import { localTime } from "../local-time.ts";
import type { Output } from "../terminal/output.ts";

/** It holds an error where the game's own request threw. */
type Outcome = Effect.Effect<Result<unknown, Error>, Unusable, FileSystem | Home | Output>;

/** Performs a request for real, and gives its outcome. */
export type Performer = (request: Request) => Outcome;

export function performerFor(
  game: Game,
  { session: sessionId }: Header,
): Effect.Effect<Performer, Unusable, Home | FileSystem> {
  return Effect.gen(function* () {
    const book = yield* openRecordBook(game);
    const mayAppend = game.records !== undefined && (yield* isOwnSession(sessionId));

    const consultRecords = (consult: Consultation): Outcome =>
      Effect.gen(function* () {
        const entries = yield* book.entries;
        const today = localTime(yield* Clock.currentTimeMillis).date;
        const consulted = consult({ entries, today, sessionId: sessionId ?? "" });
        const added = consulted.isOk() && mayAppend ? consulted.value.append : [];
        if (added.length > 0) yield* book.append(added);
        return consulted.map(({ outcome }) => outcome);
      });

    return (request) => {
      switch (request.type) {
        case "checkFile":
          return fileOutcome(Effect.flatMap(savePath(request.name), checkTarget), (target) => ({
            type: "FileChecked",
            exists: target !== "new",
          }));
        case "writeFile":
          return fileOutcome(
            Effect.flatMap(savePath(request.name), (path) => writeWhole(path, request.text)),
            () => ({
              type: "FileWritten",
            }),
          );
        case "consultRecords":
          return consultRecords(request.consult);
      }
    };
  });
}

/** A save that fails is an outcome like any other, and play goes on. */
function fileOutcome<Value>(
  attempt: Effect.Effect<Value, NotWritten, FileSystem | Home>,
  onSuccess: (value: Value) => FileOutcome,
): Outcome {
  const onFailure = ({ reason }: NotWritten): FileOutcome => ({ type: "FileRefused", reason });
  return Effect.map(Effect.match(attempt, { onSuccess, onFailure }), (outcome) => ok(outcome));
}

function savePath(name: string): Effect.Effect<string, NotWritten, Home> {
  // No shell has seen a name that is typed at the prompt, so `~` is still in it.
  const path = name.replace(/^~(?=[/\\])/, homedir);
  return Effect.as(checkOutsideHome(path), path);
}
