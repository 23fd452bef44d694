import type { Line } from "@ludolog/core";
import type { ShellFailure } from "@ludolog/core/live";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { cannot } from "../files/system-error.ts";
import { isDumbTerminal, paint } from "./paint.ts";

export class Output extends Context.Tag("Output")<
  Output,
  {
    /** Writes text that is already safe to show to standard output, and waits until it has gone. */
    readonly write: (text: string | Buffer) => Effect.Effect<void, ShellFailure>;
    readonly print: (lines: readonly Line[]) => Effect.Effect<void, ShellFailure>;
    /** For standard error: what belongs to this run only, or went wrong with it. */
    readonly remark: (lines: readonly Line[]) => Effect.Effect<void>;
    /** Whether the reader has gone, as `head` does. Writing is then a quiet no-op. */
    readonly isClosed: () => boolean;
  }
>() {}

function send(
  stream: NodeJS.WriteStream,
  text: string | Buffer,
): Effect.Effect<void, NodeJS.ErrnoException> {
  if (text.length === 0) return Effect.void;
  return Effect.async((resume) => {
    try {
      stream.write(text, (error) => resume(error ? Effect.fail(error) : Effect.void));
    } catch (thrown) {
      // A stream onto a file throws, where any other calls back; either way it is a system error.
      resume(Effect.fail(thrown as NodeJS.ErrnoException));
    }
  });
}

export const StandardOutput: Layer.Layer<Output> = Layer.sync(Output, () => {
  const { stdout, stderr } = process;
  // Each write handles its own error; without a listener it would also be thrown.
  for (const stream of [stdout, stderr]) stream.on("error", () => {});

  let closed = false;
  const write = (text: string | Buffer): Effect.Effect<void, ShellFailure> =>
    Effect.suspend(() => (closed ? Effect.void : send(stdout, text))).pipe(
      Effect.catchAll((error) => {
        // A terminal that has hung up gives EIO.
        closed = error.code === "EPIPE" || (error.code === "EIO" && stdout.isTTY);
        return closed ? Effect.void : Effect.fail(cannot("write", "standard output")(error));
      }),
    );
  return {
    write,
    print: (lines) => write(paint(lines, stdout)),
    remark: (lines) => Effect.ignore(send(stderr, paint(lines, stderr))),
    isClosed: () => closed,
  };
});

export const print = (lines: readonly Line[]): Effect.Effect<void, ShellFailure, Output> =>
  Effect.flatMap(Output, (output) => output.print(lines));

export const remark = (...lines: readonly Line[]): Effect.Effect<void, never, Output> =>
  Effect.flatMap(Output, (output) => output.remark(lines));

/** Whether a person is at both ends. */
export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true;
}

export function canFillScreen(): boolean {
  return isInteractive() && !isDumbTerminal();
}
