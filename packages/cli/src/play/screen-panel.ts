import { dim, type Input, type Line, phaseOf, prompt, type Session } from "@ludolog/core";
import type { KeyPress } from "../terminal/full-screen.ts";
import type { View } from "../terminal/key-screen.ts";
import { editLine, fieldRow, type LineField, openField } from "../terminal/line-field.ts";
import { type Page, pageAt, pageGuide, turnPage } from "../terminal/pager.ts";
import { cutToWindow, fitToWindow, sizeOf } from "../terminal/wrap.ts";

/** Rows that are always kept for messages, so that a short one doesn't move the board. */
const MESSAGE_ROWS = 2;
/** A message that needs more of the window than this gets all of it, a page at a time. */
const MOST_OF_WINDOW = 2 / 3;
const COMMANDS_RECALLED = 100;
const GUIDE = dim(":help  :undo  ? cheat  * history  $ save  ! quit");

/** What is around a game's board in full screen: its messages, its questions and the command line. */
export class ScreenPanel {
  private readonly window: NodeJS.WriteStream;
  private messages: readonly Line[] = [];
  /** Kept because a long history is slow to wrap again for every key. */
  private wrapped: { readonly columns: number; readonly rows: readonly string[] } | undefined;
  private scrolledTo = 0;
  private field: LineField | undefined;
  private commands: readonly string[] = [];

  constructor(window: NodeJS.WriteStream) {
    this.window = window;
  }

  say(messages: readonly Line[]): void {
    this.messages = messages;
    this.wrapped = undefined;
    this.scrolledTo = 0;
  }

  /** Gives the input that a key makes or completes, if it does. */
  press(key: KeyPress, session: Session): Input | undefined {
    const page = this.page();
    if (page !== undefined) {
      const turned = turnPage(page, key);
      if (typeof turned === "number") this.scrolledTo = turned;
      else this.say([]);
      // Any other key closes the text and then does what it always does.
      if (turned !== undefined) return undefined;
    }
    const field = this.fieldFor(session);
    if (field !== undefined) return this.type(key, field, session);
    if (key.text === ":") this.field = openField(":", this.commands);
    else if (key.name === "escape") this.say([]);
    else return key.text ?? arrowInput(key, session);
    return undefined;
  }

  frame(session: Session): View {
    const page = this.page();
    if (page !== undefined) {
      const text = this.messageRows().slice(page.top, page.top + page.height);
      const rows = [...padded(text, page.height), ...this.painted([pageGuide(page)])];
      return { rows, withCursor: false };
    }
    const { columns, rows } = sizeOf(this.window);
    const field = this.fieldFor(session);
    const question = asksQuestion(session) ? fitToWindow(prompt(session), this.window) : [];
    const said = [...this.messageRows(), ...question];
    const footer = [
      ...padded([], Math.min(MESSAGE_ROWS, rows >> 2) - said.length),
      ...said,
      ...(field === undefined ? this.painted([GUIDE]) : [fieldRow(field, columns)]),
    ].slice(-rows);
    const board = this.board(session, rows - footer.length);
    return { rows: [...board, ...footer], withCursor: field !== undefined };
  }

  private type(key: KeyPress, field: LineField, session: Session): Input | undefined {
    const edit = editLine(field, key);
    const isCommand = !asksQuestion(session);
    this.field = undefined;
    switch (edit.type) {
      case "editing": {
        // Rubbing out the colon closes the command line.
        const isEmpty = edit.field.before + edit.field.after === "";
        if (!(isCommand && isEmpty && key.name === "backspace")) this.field = edit.field;
        return undefined;
      }
      case "entered":
        if (!isCommand) return edit.text;
        if (/^:?\s*$/.test(edit.text)) return undefined;
        this.commands = [...this.commands.filter((line) => line !== edit.text), edit.text].slice(
          -COMMANDS_RECALLED,
        );
        return edit.text;
      case "cancelled":
        return cancellation(session);
    }
  }

  /** A question keeps the field open. */
  private fieldFor(session: Session): LineField | undefined {
    return this.field ?? (asksQuestion(session) ? openField("") : undefined);
  }

  private page(): Page | undefined {
    const { rows } = sizeOf(this.window);
    const { length } = this.messageRows();
    if (length <= rows * MOST_OF_WINDOW) return undefined;
    return pageAt(this.scrolledTo, Math.max(rows - 1, 1), length);
  }

  private messageRows(): readonly string[] {
    const { columns } = sizeOf(this.window);
    if (this.wrapped?.columns !== columns) {
      this.wrapped = { columns, rows: fitToWindow(this.messages, this.window) };
    }
    return this.wrapped.rows;
  }

  private board({ game, state, context }: Session, rows: number): string[] {
    if (rows < 1) return [];
    const lines = game.screen?.draw(state, { ...sizeOf(this.window), rows }, context) ?? [];
    return padded(this.painted(lines).slice(0, rows), rows);
  }

  private painted(lines: readonly Line[]): string[] {
    return cutToWindow(lines, this.window);
  }
}

function padded(rows: readonly string[], height: number): string[] {
  return Array.from({ length: height }, (_, index) => rows[index] ?? "");
}

function asksQuestion(session: Session): boolean {
  const phase = phaseOf(session);
  return session.save !== undefined || phase === "asking" || phase === "askingPrivately";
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
