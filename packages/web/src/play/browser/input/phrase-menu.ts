import type { Button, Phrase } from "@ludolog/core";
import { element } from "../../../page/dom.ts";
import { ignoreSecondTap, keepFocus, signButton, withAttributes } from "../controls.ts";
import { phraseAt } from "../output/phrases.ts";
import { ButtonBar } from "./button-bar.ts";
import type { CommandBox } from "./command-box.ts";
import { hasTouchScreen } from "./keyboard.ts";

/** What a tap on a phrase leads to: its buttons, or the end of a line that has been begun. */
export class PhraseMenu {
  private readonly title = withAttributes(element("b", ""), { dir: "auto" });
  private readonly buttons: ButtonBar;
  readonly element: HTMLElement;
  private readonly box: CommandBox;
  private readonly send: (button: Button) => void;
  private phrases: readonly Phrase[] = [];
  /** The line that one of its buttons has begun. */
  private begun: string | undefined;

  constructor(box: CommandBox, press: (button: Button) => void) {
    this.box = box;
    this.send = press;
    this.buttons = new ButtonBar("offers", (pressed) => this.choose(pressed));
    const close = signButton("close", { label: "Close", run: () => this.close() }, "bare");
    this.element = element("div", "phrase-menu", [this.title, close, this.buttons.element]);
    this.element.hidden = true;
    this.element.addEventListener("pointerdown", keepFocus);
  }

  show(phrases: readonly Phrase[]): void {
    this.phrases = phrases;
  }

  /** Taps on the phrases in `root` come here. */
  listenTo(root: HTMLElement): void {
    root.addEventListener(
      "mousedown",
      (press) => phraseAt(press.target, this.phrases) && keepFocus(press),
    );
    root.addEventListener("click", ({ target }) => {
      const phrase = phraseAt(target, this.phrases);
      if (phrase) this.tap(phrase);
    });
  }

  close(): void {
    this.element.hidden = true;
    if (this.box.field.value === this.begun) this.box.field.value = "";
    this.begun = undefined;
  }

  private tap({ text, buttons }: Phrase): void {
    const [only, ...others] = buttons;
    if (this.box.field.value === this.begun) this.choose({ input: this.begun + text });
    else if (this.box.complete(text)) this.box.focus();
    else if (only && others.length === 0) this.choose(only);
    else this.offer(text, buttons);
  }

  private choose(chosen: Button): void {
    this.close();
    if (!chosen.unfinished) {
      // The buttons under the menu come back into reach.
      ignoreSecondTap(this.element.parentElement ?? this.element);
      if (!chosen.disabled) this.send(chosen);
      return;
    }
    const { input } = chosen;
    this.begun = input;
    this.box.field.value = input;
    const endings = this.phrases
      .filter(({ buttons }) => !buttons.includes(chosen))
      .map(({ text }) => ({ input: input + text, label: text }));
    this.offer(`${input.trimEnd()}…`, endings);
    // With nothing to tap, or a keyboard that covers nothing, the rest is typed.
    if (endings.length === 0 || !hasTouchScreen()) this.box.focus();
  }

  private offer(title: string, buttons: readonly Button[]): void {
    this.title.textContent = title;
    this.buttons.show([{ name: title, buttons }]);
    this.element.hidden = false;
  }
}
