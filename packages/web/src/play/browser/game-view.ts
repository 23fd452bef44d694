import type { Button, Climax, Pad, Session, Step, Verdict } from "@ludolog/core";
import {
  buttonsOf,
  climaxOf,
  hasMoved,
  isAtOpening,
  phaseOf,
  printable,
  questionIn,
  toolsOf,
} from "@ludolog/core";
import { element } from "../../page/dom.ts";
import { displayOf, fillsStage, hasBoard } from "../display.ts";
import type { Announcement } from "./banner.ts";
import { Banner } from "./banner.ts";
import type { Action } from "./controls.ts";
import { signButton, withAttributes } from "./controls.ts";
import { ButtonBar } from "./input/button-bar.ts";
import { CommandBox } from "./input/command-box.ts";
import { hasTouchScreen, listenToKeys } from "./input/keyboard.ts";
import { Outbox } from "./input/outbox.ts";
import { Hold, padSides, padsOf } from "./input/pads.ts";
import { PhraseMenu } from "./input/phrase-menu.ts";
import type { PastTurn } from "./logs.ts";
import { keepPhrases, phrasesOf } from "./output/phrases.ts";
import type { TranscriptSources } from "./output/transcript.ts";
import { TranscriptView } from "./output/transcript.ts";
import type { OnFault } from "./stage/faults.ts";
import { tryDrawing, WHOLE_PAGE } from "./stage/faults.ts";
import { Stage } from "./stage/stage.ts";
import { StatusLine } from "./status-line.ts";

export interface ViewOutlets extends TranscriptSources {
  send(line: string): void;
  startNew(): void;
  onLayout(hasBoard: boolean): void;
  readonly onFault: OnFault;
}

/** A page in a frame must take neither the keyboard nor the scrolling from its host. */
const mayTakeFocus = (): boolean => self === top || document.hasFocus();

/** One session on the page: its stage, its output, and all the ways to give it an input. */
export class GameView {
  readonly element: HTMLElement;
  readonly transcript: TranscriptView;
  session: Session;
  private readonly outlets: ViewOutlets;
  private readonly outbox = new Outbox((line) => this.deliver(line));
  private readonly status: StatusLine;
  private readonly stage: Stage;
  private readonly banner = new Banner();
  private readonly box = new CommandBox((line) => this.type(line));
  private readonly buttons = new ButtonBar("buttons", (pressed) => this.press(pressed));
  private readonly tools = new ButtonBar("tools", (pressed) => this.command(pressed));
  private readonly phraseMenu = new PhraseMenu(this.box, (pressed) => this.press(pressed));
  private readonly holds: ReadonlyMap<Pad, Hold>;
  private readonly howTo = element("aside", "how-to");
  /** While a win or a loss stays in view: how to tell the rest of its turn, and the turns since. */
  private pause: { readonly tellRest: () => void; readonly later: PastTurn[] } | undefined;
  private verdict: Verdict | undefined;

  constructor(session: Session, outlets: ViewOutlets) {
    const { game } = session;
    this.session = session;
    this.outlets = outlets;
    this.transcript = new TranscriptView(outlets);
    this.status = new StatusLine(outlets.startNew);
    this.stage = new Stage(game, { ...outlets, press: (pressed) => this.press(pressed) });
    // Keys come too fast to wait for one another.
    const send = (key: string): void => void (this.pause ?? outlets.send(key));
    this.holds = new Map(padsOf(game).map((pad) => [pad, new Hold(send)]));
    if (game.screen)
      withAttributes(this.stage.element, {
        role: "application",
        "aria-label": "Screen",
        tabindex: 0,
      });
    this.element = element("main", `game ${this.holds.size > 0 ? "has-pads" : ""}`, [
      this.status.element,
      this.stage.element,
      this.transcript.element,
      this.howTo,
      ...padSides(this.holds),
      element("div", "controls", [
        this.banner.element,
        this.buttons.element,
        this.phraseMenu.element,
      ]),
      element("div", "bar", [this.box.field, this.box.sender, this.tools.element]),
    ]);
    this.phraseMenu.listenTo(this.element);
    for (const change of ["focus", "blur"])
      this.box.field.addEventListener(change, () =>
        this.element.classList.toggle("is-typing", change === "focus"),
      );
    const { box, holds, stage } = this;
    const usesKey = (key: string): boolean => this.usesKey(key);
    listenToKeys(
      { session: () => this.session, send, usesKey, box, screen: stage.element, holds },
      outlets.until,
    );
  }

  get hasBoard(): boolean {
    return this.element.matches(".has-board");
  }

  get isPaused(): boolean {
    return this.pause !== undefined;
  }

  /** Shows the turns that were played before it was opened. */
  restore(turns: readonly PastTurn[]): void {
    for (const turn of turns) {
      this.transcript.add(turn);
      this.box.remember(turn.input);
    }
    const { session, transcript } = this;
    // The last turns may all have been silent ticks.
    if (session.awaited.type === "resume" || (session.turns > 0 && transcript.isEmpty))
      transcript.addRecap(session);
    this.refresh();
    transcript.settle(false);
  }

  show(steps: readonly Step[]): void {
    const start = this.session;
    const hadVerdict = this.verdict !== undefined;
    const turns = steps.map((step, index) => ({
      ...step,
      before: steps[index - 1]?.session ?? start,
    }));
    for (const { input, session } of turns) {
      this.box.remember(input);
      this.session = session;
    }
    const isReply = turns.some(({ input }) => typeof input === "string");
    if (isReply) this.clearForReply();
    this.tell(turns);
    const { session } = this;
    // A long answer to a question, such as help, is worth the board's room. News of a move isn't.
    this.transcript.settle(
      start.turns > 0 &&
        this.verdict === undefined &&
        !hasMoved(start, session) &&
        (isReply || session.awaited.type !== "line"),
    );
    if (this.verdict && !hadVerdict) this.outbox.dropPresses();
    const isAsking = questionIn(session.awaited) !== undefined;
    if (isAsking || this.verdict || session.awaited.type !== "line") this.releaseHolds();
    const wasPlaying = start.awaited.type === "line" && questionIn(start.awaited) === undefined;
    if (session.awaited.type === "line" && wasPlaying === isAsking && !this.verdict) this.focus();
    this.outbox.follow(steps);
  }

  /** Says how to play, until the first move. */
  introduce(text: string): void {
    const dismiss = (): void => this.howTo.replaceChildren();
    this.howTo.replaceChildren(
      element("p", "", [element("b", "", ["How to play. "]), printable(text)]),
      signButton("close", { label: "Got it", run: dismiss }, "bare"),
    );
    this.howTo.setAttribute("aria-label", "How to play");
  }

  press({ input, unfinished }: Button): void {
    if (unfinished) this.box.begin(input);
    else if (!this.pause) this.outbox.send(input, false);
  }

  /** For a button that is no move, and so is meant whatever is in view. */
  command({ input, unfinished }: Button): void {
    if (unfinished) this.box.begin(input);
    else this.outbox.send(input, true);
  }

  /** On a phone the box waits to be touched, since its keyboard would cover the game. */
  focus(): void {
    if (!mayTakeFocus()) return;
    const { game, awaited } = this.session;
    const takesKeys = game.screen || this.buttons.hasKeys || this.stage.hasTiles;
    if (this.hasBoard && takesKeys && questionIn(awaited) === undefined) this.stage.focus();
    else if (!hasTouchScreen()) this.box.focus();
  }

  /** Puts what can be done next in place of the ways to play. */
  end(stop: Announcement, hasFinished: boolean): void {
    this.goOn();
    this.releaseHolds();
    this.howTo.replaceChildren();
    this.banner.show({ ...stop, ...(hasFinished && this.verdict) });
    this.element.classList.add("is-over");
    if (mayTakeFocus()) this.banner.focus();
  }

  private type(line: string): void {
    if (this.pause && line.trim() === "") this.next();
    else this.outbox.send(line, true);
    if (!hasTouchScreen() && (line.startsWith(":") || this.buttons.hasKeys)) this.focus();
  }

  private deliver(line: string): void {
    this.goOn();
    this.outlets.send(line);
  }

  private clearForReply(): void {
    this.phraseMenu.close();
    this.transcript.setOpen(false);
    // Giving one's name is not yet playing.
    if (!isAtOpening(this.session)) this.howTo.replaceChildren();
  }

  private tell(turns: readonly PastTurn[]): void {
    for (const turn of turns) {
      const climax = this.pause ? undefined : climaxOf(turn.before, turn.events, turn.session);
      if (this.pause) this.pause.later.push(turn);
      else if (climax) this.pauseAt(turn, climax);
      else this.transcript.add(turn);
    }
    if (!this.pause) this.refresh();
  }

  private pauseAt(turn: PastTurn, climax: Climax): void {
    this.pause = { tellRest: this.transcript.addUpTo(turn, climax), later: [] };
    this.element.classList.add("is-paused");
    this.tools.show([toolsOf(turn.session, [])]);
    this.showDisplay(climax.session, [{ label: "Next", run: () => this.next() }]);
    if (document.activeElement !== this.box.field && mayTakeFocus()) this.banner.focus();
  }

  private next(): void {
    this.goOn();
    this.focus();
  }

  private goOn(): void {
    const { pause } = this;
    if (pause === undefined) return;
    this.pause = undefined;
    this.element.classList.remove("is-paused");
    pause.tellRest();
    for (const turn of pause.later) this.transcript.add(turn);
    this.refresh();
    this.transcript.settle(false);
  }

  private refresh(): void {
    const { session } = this;
    // Between a request and its outcome, the buttons would only flicker.
    if (session.awaited.type === "outcome" || session.awaited.type === "start") return;
    const groups = tryDrawing(this.outlets.onFault, WHOLE_PAGE, () => {
      const made = buttonsOf(session);
      this.buttons.show(made);
      return made;
    });
    this.tools.show([toolsOf(session, groups ?? [])]);
    this.element.classList.toggle("has-buttons", !this.buttons.isEmpty);
    this.element.classList.toggle("is-asking", questionIn(session.awaited) !== undefined);
    const isStuck = phaseOf(session) === "ended" && this.buttons.isEmpty;
    this.showDisplay(session, isStuck ? [{ label: "Play again", run: this.outlets.startNew }] : []);
  }

  private showDisplay(session: Session, actions: readonly Action[]): void {
    tryDrawing(this.outlets.onFault, WHOLE_PAGE, () => {
      const display = displayOf(session);
      const { verdict = actions.length > 0 ? { text: "The game is over." } : undefined } = display;
      this.verdict = verdict;
      this.banner.show(verdict && { ...verdict, actions });
      this.status.show(display);
      this.element.classList.toggle("has-verdict", verdict !== undefined);
      this.element.classList.toggle("has-board", hasBoard(session, display));
      this.element.classList.toggle("fills", fillsStage(session, display));
      this.outlets.onLayout(this.hasBoard);
      this.stage.show(session, display);
      this.phraseMenu.show(keepPhrases(this.element, this.pause ? [] : phrasesOf(session)));
    });
  }

  private usesKey(key: string): boolean {
    const isTyping = document.activeElement === this.box.field;
    if (key === "PageUp" || key === "PageDown") this.transcript.page(key === "PageUp" ? -1 : 1);
    else if (key === "Escape" && (isTyping || !this.session.game.screen)) {
      this.phraseMenu.close();
      this.transcript.setOpen(false);
      this.focus();
    } else if (this.pause && !isTyping && key !== "Tab" && key !== ":") {
      if (key === "Enter" || key === " ") this.next();
      else return [...key].length === 1;
    } else return this.hasBoard && !this.session.game.screen && this.buttons.pressKey(key);
    return true;
  }

  private releaseHolds(): void {
    for (const hold of this.holds.values()) hold.release();
  }
}
