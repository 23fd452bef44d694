import { createInterface } from "node:readline";
import * as Effect from "effect/Effect";

/** Reads one line, as the system edits it, and sends no codes. It gives nothing after Ctrl-D. */
export function askLine(question: string): Effect.Effect<string | undefined> {
  return Effect.async((resume) => {
    const reader = createInterface({ input: process.stdin, terminal: false });
    let answer: string | undefined;
    reader
      .once("line", (line) => {
        answer = line;
        reader.close();
      })
      .once("error", () => reader.close())
      .once("close", () => resume(Effect.succeed(answer)));
    process.stdout.write(question);
  });
}
