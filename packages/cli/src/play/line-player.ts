import { createInterface } from "node:readline";
import { awaited, type Input, PRIVATE_ANSWER, type Step } from "@ludolog/core";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import type * as Scope from "effect/Scope";
import { CLEAR_BELOW, cursorUp } from "../terminal/codes.ts";
import { fitToWindow } from "../terminal/wrap.ts";
import { LEAVE, type Player } from "./player.ts";

const LINES_RECALLED = 1000;

/** A prompt with line editing and recall, under prose that is wrapped to the window. */
export const linePlayer: Effect.Effect<Player, never, Scope.Scope> = Effect.gen(function* () {
  const inbox = yield* Queue.unbounded<Input>();
  const { stdin, stdout } = process;
  const editor = yield* Effect.acquireRelease(
    Effect.sync(() =>
      createInterface({ input: stdin, output: stdout, historySize: LINES_RECALLED }),
    ),
    (opened) => Effect.sync(() => opened.close()),
  );
  let recall: string[] = [];
  let lastTaken: Input | undefined;
  let isPrompting = false;
  let isClosed = false;

  editor
    .on("line", (line) => {
      isPrompting = false;
      inbox.unsafeOffer(line);
    })
    .on("history", (lines) => {
      recall = lines;
    })
    .on("SIGCONT", () => editor.resume())
    .on("error", () => editor.close())
    .on("close", () => {
      isClosed = true;
      inbox.unsafeOffer(LEAVE);
    });

  /** Output goes where the prompt was; the editor then draws it again, with any half-typed line. */
  const render = ({ input, session, crash, output: lines }: Step): void => {
    // Only now is it known: a line may be typed before its question is asked.
    if (input === PRIVATE_ANSWER) {
      recall.splice(0, recall.length, ...recall.filter((line) => line !== lastTaken));
    }
    if (isPrompting && lines.length === 0) return;
    const { rows } = editor.getCursorPos();
    const text = fitToWindow(lines, stdout).reduce((all, row) => `${all}${row}\n`, "");
    const hasCursor = process.env.TERM !== "dumb";
    const erase = hasCursor ? `${cursorUp(rows)}\r${CLEAR_BELOW}` : isPrompting ? "\n" : "";
    isPrompting = awaited(session) === "line" && !isClosed && !crash;
    // The editor starts by going up as many rows as the line had.
    stdout.write(erase + text + (isPrompting ? "\n".repeat(rows) : ""));
    if (isPrompting) editor.prompt(true);
  };

  return {
    next: () =>
      Effect.tap(inbox.take, (input) => {
        lastTaken = input;
      }),
    show: (step) => Effect.sync(() => render(step)),
    interject: (input) => Effect.asVoid(inbox.offer(input)),
  };
});
