import { type LoggedInput, PRIVATE_ANSWER } from "@ludolog/core";
import { element } from "../../../page/dom.ts";
import { keepFocus, signButton, withAttributes } from "../controls.ts";

const LINES_RECALLED = 100;
/** Safari sends the Enter that confirms a composition after that has ended, but with this code. */
const COMPOSING = 229;

/** Where lines are typed. It is no form, because a sandboxed frame may not submit one. */
export class CommandBox {
  readonly field = withAttributes(element("input", ""), {
    type: "text",
    "aria-label": "Command",
    placeholder: "Type here",
    enterkeyhint: "send",
    // The browser must not remember a birthday either.
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    dir: "auto",
  });
  readonly sender: HTMLElement;
  private recalled: readonly string[] = [];
  /** How many lines back the field is showing, and what had been typed before it went back. */
  private depth = 0;
  private draft = "";

  constructor(send: (line: string) => void) {
    const enter = (): void => {
      const line = this.field.value;
      this.field.value = "";
      this.depth = 0;
      send(line);
    };
    this.sender = signButton("send", { label: "Send", repeats: true, run: enter }, "primary");
    this.sender.addEventListener("pointerdown", keepFocus);
    this.field.addEventListener("keydown", (press) => {
      if (press.isComposing || press.keyCode === COMPOSING) return;
      if (press.key === "Enter") enter();
      else if (press.key === "ArrowUp") this.recall(1);
      else if (press.key === "ArrowDown") this.recall(-1);
      else return;
      press.preventDefault();
    });
  }

  /** Takes inputs as they were logged, so that a private one is never recalled. */
  remember(input: LoggedInput): void {
    if (typeof input !== "string" || input.trim() === "" || input === PRIVATE_ANSWER) return;
    if (input !== this.recalled[0])
      this.recalled = [input, ...this.recalled].slice(0, LINES_RECALLED);
  }

  /** Begins a line for the player to finish, keeping whatever is typed already. */
  begin(start: string): void {
    if (!this.field.value.startsWith(start)) this.field.value = start + this.field.value;
    this.focus();
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
  }

  /** Adds a word to a line that waits for one, and says whether it did. */
  complete(word: string): boolean {
    const isWaiting = /\S\s$/.test(this.field.value);
    if (isWaiting) this.field.value += word;
    return isWaiting;
  }

  private recall(step: 1 | -1): void {
    const depth = this.depth + step;
    if (depth < 0 || depth > this.recalled.length) return;
    if (this.depth === 0) this.draft = this.field.value;
    this.depth = depth;
    this.field.value = this.recalled[depth - 1] ?? this.draft;
  }
}
