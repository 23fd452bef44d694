import { echo, type Input } from "@ludolog/core";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import type * as Scope from "effect/Scope";
import { Unusable } from "../exit.ts";
import { LineSplitter } from "../files/line-splitter.ts";
import { cannot } from "../files/system-error.ts";
import { Output } from "../terminal/output.ts";
import { LEAVE, type Player } from "./player.ts";

const LONGEST_INPUT_LINE = 1_000_000;
const LINES_READ_AHEAD = 256;

const unreadable = cannot("read", "standard input");

/** Reads every line of standard input, and echoes each so that the output reads like a terminal. */
export const pipedPlayer: Effect.Effect<Player, never, Output | Scope.Scope> = Effect.gen(
  function* () {
    const output = yield* Output;
    const inbox = yield* Queue.bounded<Input | Unusable>(LINES_READ_AHEAD);
    const stdin = yield* Effect.acquireRelease(
      Effect.sync(() => process.stdin),
      (stream) => Effect.sync(() => stream.destroy()),
    );
    yield* readLines(stdin, (lines) =>
      inbox.offerAll(lines.map((line) => line.replace(/\r$/, ""))),
    ).pipe(
      Effect.match({ onSuccess: () => LEAVE, onFailure: (error) => error }),
      Effect.flatMap((end) => inbox.offer(end)),
      Effect.forkScoped,
    );
    return {
      next: () =>
        output.isClosed()
          ? Effect.succeed(LEAVE)
          : Effect.flatMap(inbox.take, (item) =>
              item instanceof Unusable ? Effect.fail(item) : Effect.succeed(item),
            ),
      show: (step) => output.print(echo(step.input).concat(step.output)),
      interject: (input) => Effect.asVoid(inbox.offer(input)),
    };
  },
);

function readLines(
  stream: AsyncIterable<Uint8Array>,
  deliver: (lines: readonly string[]) => Effect.Effect<unknown>,
): Effect.Effect<void, Unusable> {
  return Effect.gen(function* () {
    const chunks = stream[Symbol.asyncIterator]();
    const splitter = new LineSplitter(LONGEST_INPUT_LINE);
    const nextLines = Effect.tryPromise({
      try: () => chunks.next().then(({ done, value }) => (done ? undefined : splitter.push(value))),
      catch: unreadable,
    });
    for (let lines = yield* nextLines; lines !== undefined; lines = yield* nextLines) {
      yield* deliver(lines);
    }
    const last = splitter.end();
    if (last !== "") yield* deliver([last]);
  });
}
