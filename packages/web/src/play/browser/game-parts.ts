import type { Button, Climax, Game, Pad, Session, Verdict } from "@ludolog/core";
import { buttonsOf, phaseOf, printable, questionIn, toolsOf } from "@ludolog/core";
import { element } from "../../page/dom.ts";
import { displayOf, fillsStage, hasBoard } from "../display.ts";
import type { Announcement } from "./banner.ts";
import { Banner } from "./banner.ts";
import type { Action } from "./controls.ts";
import { ignoreSecondTap, signButton, withAttributes } from "./controls.ts";
import { ButtonBar } from "./input/button-bar.ts";
import { CommandBox } from "./input/command-box.ts";
import { hasTouchScreen } from "./input/keyboard.ts";
import { type Hold, padSides } from "./input/pads.ts";
import { PhraseMenu } from "./input/phrase-menu.ts";
import { keepPhrases, phrasesOf } from "./output/phrases.ts";
import type { TranscriptSources } from "./output/transcript.ts";
import { TranscriptView } from "./output/transcript.ts";
import type { OnFault } from "./stage/faults.ts";
import { tryDrawing, WHOLE_PAGE } from "./stage/faults.ts";
import { Stage } from "./stage/stage.ts";
import { StatusLine } from "./status-line.ts";

export interface PartOutlets extends TranscriptSources {
  /** Of the game's own buttons, tiles and phrases. */
  press(button: Button): void;
  /** Of a button that is no move, such as Undo. */
  command(button: Button): void;
  type(line: string): void;
  startNew(): void;
  onLayout(hasBoard: boolean): void;
  readonly onFault: OnFault;
}

/** A page in a frame must take neither the keyboard nor the scrolling from its host. */
const mayTakeFocus = (): boolean => self === top || document.hasFocus();

/** The parts of a game on the page, and how they look at one moment of it. */
export class GameParts {
  readonly element: HTMLElement;
  readonly transcript: TranscriptView;
  readonly stage: Stage;
  readonly box: CommandBox;
  readonly buttons: ButtonBar;
  verdict: Verdict | undefined;
  private readonly outlets: PartOutlets;
  private readonly status: StatusLine;
  private readonly banner = new Banner();
  private readonly tools: ButtonBar;
  private readonly phraseMenu: PhraseMenu;
  private readonly howTo = withAttributes(element("aside", "how-to"), {
    "aria-label": "How to play",
  });

  constructor(game: Game, holds: ReadonlyMap<Pad, Hold>, outlets: PartOutlets) {
    this.outlets = outlets;
    this.transcript = new TranscriptView(outlets);
    this.status = new StatusLine(outlets.startNew);
    this.stage = new Stage(game, outlets);
    this.box = new CommandBox(outlets.type);
    this.buttons = new ButtonBar("buttons", outlets.press);
    this.tools = new ButtonBar("tools", outlets.command);
    this.phraseMenu = new PhraseMenu(this.box, outlets.press);
    if (game.screen)
      withAttributes(this.stage.element, {
        role: "application",
        "aria-label": "Screen",
        tabindex: 0,
      });
    this.element = element("main", `game ${holds.size > 0 ? "has-pads" : ""}`, [
      this.status.element,
      this.stage.element,
      this.transcript.element,
      this.howTo,
      ...padSides(holds),
      element("div", "controls", [
        this.banner.element,
        this.buttons.element,
        this.phraseMenu.element,
      ]),
      element("div", "bar", [this.box.field, this.box.sender, this.tools.element]),
    ]);
    this.phraseMenu.listenTo(this.element);
    for (const change of ["focus", "blur"])
      this.box.field.addEventListener(change, () => this.mark("is-typing", change === "focus"));
  }

  get hasBoard(): boolean {
    return this.element.matches(".has-board");
  }

  get isTyping(): boolean {
    return document.activeElement === this.box.field;
  }

  show(session: Session): void {
    const { awaited } = session;
    // Between a request and its outcome, the buttons would only flicker.
    if (awaited.type === "outcome" || awaited.type === "start") return;
    const groups = tryDrawing(this.outlets.onFault, WHOLE_PAGE, () => {
      const made = buttonsOf(session);
      this.buttons.show(made);
      return made;
    });
    this.tools.show([toolsOf(session, groups ?? [])]);
    this.mark("is-paused", false);
    this.mark("has-buttons", !this.buttons.isEmpty);
    this.mark("is-asking", questionIn(awaited) !== undefined);
    const isStuck = phaseOf(session) === "ended" && this.buttons.isEmpty;
    this.showDisplay(
      session,
      isStuck ? { label: "Play again", run: this.outlets.startNew } : undefined,
    );
  }

  /** `after` is where the turn really ended, which is what a tool would act on. */
  showClimax({ session }: Climax, after: Session, next: () => void): void {
    this.mark("is-paused", true);
    this.tools.show([toolsOf(after, [])]);
    this.showDisplay(session, { label: "Next", run: next });
    if (!this.isTyping && mayTakeFocus()) this.banner.focus();
  }

  /** Puts what can be done next in place of the ways to play. */
  showStop(stop: Announcement): void {
    this.introduce(undefined);
    this.banner.show(stop);
    this.mark("is-over", true);
    ignoreSecondTap(this.element);
    if (mayTakeFocus()) this.banner.focus();
  }

  introduce(howToPlay: string | undefined): void {
    this.howTo.replaceChildren();
    if (howToPlay === undefined) return;
    this.howTo.append(
      withAttributes(
        element("p", "", [element("b", "", ["How to play. "]), printable(howToPlay)]),
        { tabindex: 0 },
      ),
      signButton("close", { label: "Got it", run: () => this.introduce(undefined) }, "bare"),
    );
  }

  /** Puts away whatever lies over the board or the buttons. */
  uncover(): void {
    this.phraseMenu.close();
    this.transcript.setOpen(false);
  }

  /** On a phone the box waits to be touched, since its keyboard would cover the game. */
  focus({ game, awaited }: Session): void {
    if (!mayTakeFocus()) return;
    const takesKeys = game.screen || this.buttons.hasKeys || this.stage.hasTiles;
    if (this.hasBoard && takesKeys && questionIn(awaited) === undefined) this.stage.focus();
    else if (!hasTouchScreen()) this.box.focus();
  }

  private showDisplay(session: Session, onward: Action | undefined): void {
    tryDrawing(this.outlets.onFault, WHOLE_PAGE, () => {
      const display = displayOf(session);
      const verdict = display.verdict || (onward && { text: "The game is over." });
      if (Boolean(verdict) !== Boolean(this.verdict)) ignoreSecondTap(this.element);
      this.verdict = verdict;
      this.banner.show(verdict && { ...verdict, actions: onward ? [onward] : [] });
      this.status.show(display);
      this.mark("has-verdict", Boolean(verdict));
      this.mark("has-board", hasBoard(session, display));
      this.mark("fills", fillsStage(session, display));
      this.outlets.onLayout(this.hasBoard);
      this.box.field.placeholder = this.hasBoard ? "Type…" : "Type here";
      this.stage.show(session, display);
      const phrases = onward ? [] : phrasesOf(session);
      keepPhrases(this.element, phrases);
      this.phraseMenu.show(phrases);
    });
  }

  private mark(className: string, holds: boolean): void {
    this.element.classList.toggle(className, holds);
  }
}
