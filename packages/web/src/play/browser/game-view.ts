import type { Button, Pad, Session, Step } from "@ludolog/core";
import { climaxOf, hasMoved, questionIn } from "@ludolog/core";
import { awaitsMove } from "../display.ts";
import type { Announcement } from "./banner.ts";
import type { PartOutlets } from "./game-parts.ts";
import { GameParts } from "./game-parts.ts";
import { hasTouchScreen, listenToKeys } from "./input/keyboard.ts";
import type { Sending } from "./input/outbox.ts";
import { Outbox } from "./input/outbox.ts";
import { Hold, padsOf } from "./input/pads.ts";
import type { PastTurn } from "./logs.ts";
import type { PausedTurn } from "./storage/paused-turn.ts";

export interface ViewOutlets extends Omit<PartOutlets, "press" | "command" | "type"> {
  send(line: string): void;
  readonly pausedTurn: PausedTurn;
}

/** A win or a loss that stays in view, though the game has gone on. */
interface Pause {
  /** Tells the rest of its turn. */
  readonly tellRest: () => void;
  readonly turnsSince: PastTurn[];
}

/** One session on the page: it shows each turn as it comes, and passes on what the player does. */
export class GameView {
  readonly parts: GameParts;
  session: Session;
  private readonly outbox: Outbox;
  private readonly pausedTurn: PausedTurn;
  private readonly holds: ReadonlyMap<Pad, Hold>;
  private pause: Pause | undefined;

  constructor(session: Session, outlets: ViewOutlets) {
    this.session = session;
    this.pausedTurn = outlets.pausedTurn;
    this.outbox = new Outbox((line) => {
      this.endPause();
      outlets.send(line);
    });
    // A screen's keys come too fast to wait for one another.
    const send = (key: string): void => {
      if (!this.pause) outlets.send(key);
    };
    const holds = new Map(padsOf(session.game).map((pad) => [pad, new Hold(send)]));
    this.holds = holds;
    this.parts = new GameParts(session.game, holds, {
      ...outlets,
      press: (pressed) => {
        if (!this.pause) this.give(pressed, "ifStillApt");
      },
      command: (pressed) => this.command(pressed),
      type: (line) => this.type(line),
    });
    const { box, stage } = this.parts;
    const usesKey = (key: string): boolean => this.usesKey(key);
    listenToKeys(
      { session: () => this.session, send, usesKey, box, screen: stage.element, holds },
      outlets.until,
    );
  }

  get isPaused(): boolean {
    return this.pause !== undefined;
  }

  /** Shows the turns that were played before it was opened. */
  restore(turns: readonly PastTurn[]): void {
    const { session, parts } = this;
    const pausedAt = this.pausedTurn.read();
    for (const turn of turns) {
      if (this.pause || turn.turn === pausedAt) this.tell(turn);
      else parts.transcript.add(turn);
      parts.box.remember(turn.input);
    }
    // The last turns may all have been silent ticks.
    if (session.awaited.type === "resume" || (session.turns > 0 && parts.transcript.isEmpty))
      parts.transcript.addRecap(session);
    if (!this.pause) parts.show(session);
    parts.transcript.settle(false);
  }

  show(steps: readonly Step[]): void {
    const { parts, session: start } = this;
    const hadVerdict = parts.verdict !== undefined;
    const isReply = steps.some(({ input }) => typeof input === "string");
    if (isReply) parts.uncover();
    for (const step of steps) {
      this.tell({ ...step, before: this.session });
      parts.box.remember(step.input);
      this.session = step.session;
    }
    const { session } = this;
    if (!this.pause) parts.show(session);
    // Giving one's name is not yet playing.
    if (isReply && awaitsMove(start)) parts.introduce(undefined);
    // A long answer, such as help or a farewell, is worth the board's room. News of a move isn't.
    const isAnswer = (isReply || session.awaited.type === "resume") && !hasMoved(start, session);
    parts.transcript.settle(isAnswer);

    if (parts.verdict && !hadVerdict) this.outbox.dropDoubtful();
    if (parts.verdict || !awaitsMove(session)) this.releaseHolds();
    const hasTurned = session.awaited.type === "line" && awaitsMove(start) !== awaitsMove(session);
    if (hasTurned && !parts.verdict) parts.focus(session);
    this.outbox.follow(steps);
  }

  /** For a button that is no move, and so is meant whatever comes before it. */
  command(pressed: Button): void {
    this.give(pressed, "always");
  }

  end(stop: Announcement, hasFinished: boolean): void {
    this.endPause();
    this.releaseHolds();
    this.parts.showStop({ ...stop, ...(hasFinished && this.parts.verdict) });
  }

  private give({ input, unfinished }: Button, when: Sending): void {
    if (unfinished) this.parts.box.begin(input);
    else this.outbox.send(input, when);
  }

  private type(line: string): void {
    if (this.pause && line.trim() === "") this.next();
    else this.outbox.send(line, "always");
    const isAside = line.startsWith(":") || this.parts.buttons.hasKeys;
    if (isAside && !hasTouchScreen()) this.parts.focus(this.session);
  }

  private tell(turn: PastTurn): void {
    const { parts, pause } = this;
    const climax = pause ? undefined : climaxOf(turn.before, turn.events, turn.session);
    if (pause) pause.turnsSince.push(turn);
    else if (climax === undefined) parts.transcript.add(turn);
    else {
      this.pause = { tellRest: parts.transcript.addUpTo(turn, climax), turnsSince: [] };
      this.pausedTurn.write(turn.turn);
      parts.showClimax(climax, turn.session, () => this.next());
    }
  }

  private next(): void {
    this.endPause();
    this.parts.focus(this.session);
  }

  private endPause(): void {
    const { parts, pause } = this;
    if (pause === undefined) return;
    this.pause = undefined;
    this.pausedTurn.write(undefined);
    pause.tellRest();
    for (const turn of pause.turnsSince) parts.transcript.add(turn);
    parts.show(this.session);
    parts.transcript.settle(false);
  }

  private usesKey(key: string): boolean {
    const { parts, session } = this;
    const hasScreen = session.game.screen !== undefined;
    if (key === "PageUp" || key === "PageDown") {
      parts.transcript.page(key === "PageUp" ? -1 : 1);
      return true;
    }
    if (key === "Escape" && (parts.isTyping || !hasScreen)) {
      const cancel = questionIn(session.awaited)?.cancel;
      if (cancel !== undefined) this.outbox.send(cancel, "always");
      parts.uncover();
      parts.focus(session);
      return true;
    }
    if (parts.isTyping || key === ":") return false;
    if (!this.pause) return parts.hasBoard && !hasScreen && parts.buttons.pressKey(key);
    if (key === "Enter" || key === " ") this.next();
    // Any other character was meant for the round that has ended.
    return key === "Enter" || [...key].length === 1;
  }

  private releaseHolds(): void {
    for (const hold of this.holds.values()) hold.release();
  }
}
