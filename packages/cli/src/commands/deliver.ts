import * as Effect from "effect/Effect";
import type { Unusable } from "../exit.ts";
import { writeOrFail } from "../files/write-file.ts";
import type { Shell } from "../shell.ts";
import { Output } from "../terminal/output.ts";

/** Sends a command's product to the `-o` file, or else to standard output. */
export function deliver(
  text: string | Buffer,
  file: string | undefined,
): Effect.Effect<void, Unusable, Shell> {
  return file === undefined
    ? Effect.flatMap(Output, ({ write }) => write(text))
    : writeOrFail(file, text);
}
