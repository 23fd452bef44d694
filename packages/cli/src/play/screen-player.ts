import {
  awaited,
  dim,
  type Input,
  type Line,
  phaseOf,
  prompt,
  type Session,
  type Step,
  tell,
} from "@ludolog/core";
import * as Effect from "effect/Effect";
import * as Queue from "effect/Queue";
import type * as Scope from "effect/Scope";
import { fullScreen, type KeyPress } from "../terminal/full-screen.ts";
import { editLine } from "../terminal/line-field.ts";
import { Output } from "../terminal/output.ts";
import { paintRows, takesColour } from "../terminal/paint.ts";
import { fitToWindow, sizeOf } from "../terminal/wrap.ts";
import { LEAVE, type Player } from "./player.ts";

type Happening =
  | { readonly type: "key"; readonly key: KeyPress }
  | { readonly type: "input"; readonly input: Input }
  | { readonly type: "stale" };

/** Rows under the game that are always kept for messages and the command line. */
const FOOTER_ROWS = 3;

/** Plays a game that has a `screen`: each key is an input, and `:` opens a command line. */
export const screenPlayer: Effect.Effect<Player, never, Output | Scope.Scope> = Effect.gen(
  function* () {
    const output = yield* Output;
    const inbox = yield* Queue.unbounded<Happening>();
    let lastWords: readonly Line[] = [];
    // Added before the screen is opened, so that it runs once the normal screen is back.
    yield* Effect.addFinalizer(() => Effect.ignore(output.print(lastWords)));
    const screen = yield* fullScreen({
      onKey: (key) => inbox.unsafeOffer({ type: "key", key }),
      onQuit: () => inbox.unsafeOffer({ type: "input", input: LEAVE }),
      onStale: () => inbox.unsafeOffer({ type: "stale" }),
    });

    let messages: readonly Line[] = [];
    /** The command line's text while it is open. */
    let typed: string | undefined;
    /** How many rows of a message too long for the window have been paged past. */
    let pagedPast = 0;

    const unreadRows = (): string[] => fitToWindow(messages, process.stdout).slice(pagedPast);
    const pageHeight = (): number => Math.max(sizeOf(process.stdout).rows - 1, 1);

    const redraw = (session: Session): void => {
      const rows = unreadRows();
      if (rows.length > pageHeight()) {
        screen.draw([...rows.slice(0, pageHeight()), ...painted([dim("Press a key for more.")])]);
        return;
      }
      const footer = [...rows, typed === undefined ? "" : `> ${typed}`];
      while (footer.length < FOOTER_ROWS) footer.splice(-1, 0, "");
      screen.draw([...board(session, footer.length), ...footer], typed !== undefined);
    };

    const press = (key: KeyPress, session: Session): Input | undefined => {
      if (unreadRows().length > pageHeight()) {
        pagedPast += pageHeight();
        return undefined;
      }
      if (typed === undefined) {
        if (key.text !== ":") return key.text ?? arrowInput(key, session);
        typed = ":";
        return undefined;
      }
      const edit = editLine(typed, key);
      typed = edit.type === "editing" ? edit.text : undefined;
      if (edit.type === "entered") return edit.text;
      return edit.type === "cancelled" ? cancellation(session) : undefined;
    };

    return {
      next: (session) =>
        Effect.gen(function* () {
          for (;;) {
            if (asksQuestion(session)) typed ??= "";
            // Keys that are already waiting would wipe the frame at once.
            if (yield* inbox.isEmpty) redraw(session);
            const happening = yield* inbox.take;
            if (happening.type === "input") return happening.input;
            const input = happening.type === "key" ? press(happening.key, session) : undefined;
            if (input !== undefined) return input;
          }
        }),
      show: (step) =>
        Effect.sync(() => {
          const { session, crash } = step;
          if (crash || awaited(session) !== "line") {
            lastWords = lastWords.concat(step.output);
            return;
          }
          lastWords = [];
          [messages, pagedPast] = [messagesOf(step), 0];
        }),
      interject: (input) => Effect.asVoid(inbox.offer({ type: "input", input })),
    };
  },
);

const painted = (lines: readonly Line[]): string[] => paintRows(lines, takesColour(process.stdout));

function board({ game, state, context }: Session, footerRows: number): string[] {
  const { columns, rows } = sizeOf(process.stdout);
  const height = rows - footerRows;
  if (height < 1) return [];
  return painted(game.screen?.draw(state, { columns, rows: height }, context) ?? []).slice(
    0,
    height,
  );
}

function messagesOf({ events, session }: Step): readonly Line[] {
  const told = tell(events, session);
  return asksQuestion(session) ? told.concat(prompt(session)) : told;
}

function asksQuestion(session: Session): boolean {
  return session.save !== undefined || phaseOf(session) !== "playing";
}

function arrowInput({ name }: KeyPress, { game }: Session): string | undefined {
  const isArrow = name === "up" || name === "down" || name === "left" || name === "right";
  return isArrow ? game.screen?.arrows?.[name] : undefined;
}

/** The answer that Escape stands for. */
function cancellation({ save }: Session): string | undefined {
  if (save === undefined) return undefined;
  return save.stage === "naming" ? "" : "n";
}
