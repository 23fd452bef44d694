import { emitKeypressEvents, type Key } from "node:readline";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import {
  CLEAR_ROW,
  cursorToRow,
  ENTER_FULL_SCREEN,
  HIDE_CURSOR,
  LEAVE_FULL_SCREEN,
  SHOW_CURSOR,
} from "./codes.ts";
import { sizeOf } from "./wrap.ts";

export interface KeyPress {
  /** Such as `up`, `return` or `escape`. */
  readonly name: string | undefined;
  /** The character, if the key types one. */
  readonly text: string | undefined;
}

export interface ScreenListener {
  onKey(key: KeyPress): void;
  /** Ctrl-C, Ctrl-D, or the terminal has gone. */
  onQuit(): void;
  /** The window changed size or came back from Ctrl-Z, so it needs drawing again. */
  onStale(): void;
}

export interface FullScreen {
  /** Shows painted rows from the top. The cursor, if wanted, ends up after the last. */
  draw(rows: readonly string[], withCursor?: boolean): void;
}

/** Takes over the terminal until the scope closes, however that comes about. */
export function fullScreen(
  listener: ScreenListener,
): Effect.Effect<FullScreen, never, Scope.Scope> {
  const { stdin, stdout } = process;
  const enter = (): void => {
    // Off first: after a stop, Node believes that raw mode is still on and would skip the call.
    stdin.setRawMode(false).setRawMode(true);
    stdout.write(ENTER_FULL_SCREEN);
  };
  const restore = (): void => {
    stdout.write(LEAVE_FULL_SCREEN);
    stdin.setRawMode(false);
  };
  const onContinue = (): void => {
    enter();
    listener.onStale();
  };
  const onKeypress = (typed: string | undefined, { name, ctrl, meta }: Key): void => {
    if (ctrl && (name === "c" || name === "d")) listener.onQuit();
    else if (ctrl && name === "z" && process.platform !== "win32") {
      restore();
      // As the terminal itself would outside raw mode, stop the whole job: npx or pnpm too.
      process.kill(0, "SIGTSTP");
    } else {
      const types = typed !== undefined && !ctrl && !meta && !/\p{Cc}/u.test(typed);
      listener.onKey({ name, text: types ? typed : undefined });
    }
  };

  const open = Effect.sync((): FullScreen => {
    emitKeypressEvents(stdin);
    enter();
    stdin.on("keypress", onKeypress).on("end", listener.onQuit).on("error", listener.onQuit);
    stdin.resume();
    stdout.on("resize", listener.onStale);
    process.on("SIGCONT", onContinue).on("exit", restore);
    return { draw };
  });
  const close = Effect.sync(() => {
    process.off("SIGCONT", onContinue).off("exit", restore);
    stdout.off("resize", listener.onStale);
    restore();
    stdin.off("keypress", onKeypress).off("end", listener.onQuit).off("error", listener.onQuit);
    stdin.pause();
  });
  return Effect.acquireRelease(open, () => close);
}

function draw(rows: readonly string[], withCursor = false): void {
  const height = sizeOf(process.stdout).rows;
  const rowAt = (index: number): string => cursorToRow(index + 1) + CLEAR_ROW + (rows[index] ?? "");
  const frame = Array.from({ length: height }, (_, index) => rowAt(index)).join("");
  const cursor = withCursor ? rowAt(Math.min(rows.length, height) - 1) + SHOW_CURSOR : "";
  process.stdout.write(HIDE_CURSOR + frame + cursor);
}
