import type { Climax, Session } from "@ludolog/core";
import { crashIn, isInput, questionIn } from "@ludolog/core";
import { element } from "../../../page/dom.ts";
import type { ImageUrls } from "../../publication.ts";
import { button, keepFocus, signButton, withAttributes } from "../controls.ts";
import type { PastTurn } from "../logs.ts";
import { isIdle } from "../logs.ts";
import { Scroller } from "./scroller.ts";
import { promptElement, recapElement, turnElement } from "./turn-elements.ts";

/** Older turns leave the page, so that a late turn costs no more than an early one. */
const MOST_ENTRIES = 120;

export interface TranscriptSources {
  readonly images: ImageUrls;
  /** Some of the turns before this one, the latest last. */
  turnsBefore(turn: number): readonly PastTurn[];
  readonly until: AbortSignal;
}

/**
 * The game's output. Each reply is added once and never touched again, so it is spoken once. Beside
 * a board only the latest is seen, until the reader opens the rest.
 */
export class TranscriptView {
  private readonly entries = element("div", "entries");
  private readonly earlier = button(
    { label: "Earlier turns", run: () => this.addEarlier() },
    "link earlier",
  );
  private readonly log = withAttributes(element("div", "log", [this.earlier, this.entries]), {
    role: "log",
    "aria-label": "Game output",
    tabindex: 0,
  });
  private readonly more = signButton(
    "down",
    { label: "More", repeats: true, run: () => this.page(1) },
    "more",
  );
  readonly element = element("div", "reader", [
    this.log,
    this.more,
    button({ label: "Back to the game", run: () => this.setOpen(false) }, "primary shut"),
  ]);
  private readonly sources: TranscriptSources;
  private readonly scroller: Scroller;
  /** The prompt that the next turn makes stale. A question stays, to explain its answer. */
  private passing: HTMLElement | undefined;
  private latest: HTMLElement | undefined;

  constructor(sources: TranscriptSources) {
    this.sources = sources;
    this.scroller = new Scroller(this.log, this.entries, () => this.onMove(), sources.until);
    this.more.addEventListener("pointerdown", keepFocus);
  }

  get isEmpty(): boolean {
    return this.entries.querySelector(".turn") === null;
  }

  add(turn: PastTurn): void {
    const { input, events, session } = turn;
    const entry = turnElement(turn, this.sources.images);
    const isAsked =
      isInput("resume", input) &&
      (events.length > 1 || !this.entries.lastElementChild?.matches(".prompt"));
    if (entry === undefined && (isIdle(turn) || isInput("tick", input)) && !isAsked) return;
    // An outcome goes on with the reply before it, and the clock doesn't hurry a reader.
    const isNewReply = isInput("tick", input) ? this.scroller.isAtEnd : !isInput("outcome", input);
    this.append(turn.turn, entry, isNewReply);
    if (crashIn(events) === undefined) this.addPrompt(session);
  }

  /** Tells a turn as far as its climax, and gives the way to tell the rest. */
  addUpTo(turn: PastTurn, climax: Climax): () => void {
    const { images } = this.sources;
    const first = { ...turn, events: turn.events.slice(0, climax.events), session: climax.session };
    const rest = { ...turn, events: turn.events.slice(climax.events), before: climax.session };
    this.append(turn.turn, turnElement(first, images), true);
    return () => {
      this.append(turn.turn, turnElement(rest, images, false), true);
      this.addPrompt(turn.session);
    };
  }

  /** Sets the scene again. */
  addRecap(session: Session): void {
    this.append(session.turns - 1, recapElement(session), true);
  }

  /**
   * Call it after adding. Beside a board, a long answer takes the board's place, and any other long
   * reply takes some of its room.
   */
  settle(isAnswer: boolean): void {
    const { entries, scroller } = this;
    while (scroller.isFollowing && entries.childElementCount > MOST_ENTRIES)
      entries.firstElementChild?.remove();
    this.earlier.hidden = this.firstTurn === 0;
    scroller.place();
    const { pixelsBelow, log } = this;
    if (pixelsBelow === 0 || !this.isStrip) return;
    if (isAnswer && pixelsBelow > log.clientHeight / 2) this.setOpen(true);
    // It never shrinks again, or the board would move at every turn.
    else this.element.style.setProperty("--needed", `${log.clientHeight + pixelsBelow}px`);
  }

  page(direction: 1 | -1): void {
    const { isStrip } = this;
    if (isStrip) this.setOpen(true);
    if (!isStrip || direction < 0) this.scroller.page(direction);
  }

  setOpen(isOpen: boolean): void {
    this.element.classList.toggle("is-open", isOpen && this.element.matches(".has-board > *"));
    if (this.latest) this.scroller.openAt(this.latest);
    this.scroller.place();
  }

  private get isStrip(): boolean {
    return this.element.matches(".has-board > :not(.is-open)");
  }

  private get firstTurn(): number {
    return Number(this.entries.querySelector<HTMLElement>(".turn")?.dataset.turn ?? 0);
  }

  /** How much of the reply is below the view. A brief prompt says nothing new, and doesn't count. */
  private get pixelsBelow(): number {
    const last = this.entries.lastElementChild;
    const end = last?.matches(".is-brief") ? last.previousElementSibling : last;
    return end instanceof HTMLElement ? this.scroller.hiddenOf(end) : 0;
  }

  private onMove(): void {
    this.more.hidden = this.pixelsBelow === 0;
    const hasReachedTop = !this.scroller.isFollowing && this.log.scrollTop <= 0;
    if (hasReachedTop && this.earlier.offsetParent) this.addEarlier();
  }

  private append(turn: number, entry: HTMLElement | undefined, isNewReply: boolean): void {
    this.log.removeAttribute("aria-live");
    this.passing?.remove();
    if (entry === undefined) return;
    entry.dataset.turn = String(turn);
    if (isNewReply || this.latest === undefined) {
      for (let old: Element | null | undefined = this.latest; old; old = old.nextElementSibling)
        old.classList.add("is-past");
      this.latest = entry;
      this.scroller.openAt(entry);
    }
    this.entries.append(entry);
  }

  private addPrompt(session: Session): void {
    const next = promptElement(session);
    this.passing = questionIn(session.awaited) ? undefined : next;
    if (next) this.entries.append(next);
  }

  private addEarlier(): void {
    const made: HTMLElement[] = [];
    let from = this.firstTurn;
    // Many turns in a row may have said nothing.
    while (made.length === 0 && from > 0) {
      const turns = this.sources.turnsBefore(from);
      from = turns[0]?.turn ?? 0;
      for (const turn of turns) {
        const entry = turnElement(turn, this.sources.images);
        entry?.classList.add("is-past");
        if (entry) made.push(withAttributes(entry, { "data-turn": turn.turn }));
      }
    }
    // They are no news, and aren't to be spoken.
    this.log.setAttribute("aria-live", "off");
    this.scroller.keepingPlace(() => {
      this.entries.prepend(...made);
      this.earlier.hidden = from === 0;
    });
  }
}
