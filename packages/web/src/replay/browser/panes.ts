import { dim, type Line, plainText, rowsOf } from "@ludolog/core";
import { blockElement, linesElement } from "../../look/lines.ts";
import { element, part } from "../../page/dom.ts";
import { linesIn } from "../pieces.ts";
import type { Recording } from "../recording.ts";
import { highlightRows } from "./highlight.ts";
import { fitScreen } from "./screen-fit.ts";

/** Only so much is drawn of earlier turns, so a step costs the same in a log of any length. */
const EARLIER = { turns: 20, rows: 200 };
const LONGEST_SPOKEN = 2000;

/** Shows a turn: its screen, its output under that of earlier turns, its events and its changes. */
export class Panes {
  private readonly recording: Recording;
  private readonly screen = part("screen", HTMLElement);
  private readonly output = part("output", HTMLElement);
  private readonly inside = part("inside", HTMLElement);
  private turn = 0;
  private screenIndex = 0;
  private pattern: RegExp | undefined;
  private otherScreenListener = (): void => {};

  constructor(recording: Recording) {
    this.recording = recording;
    this.screen.hidden = recording.screens.length === 0;
    this.fit();
    addEventListener("resize", () => {
      const before = this.screenIndex;
      this.fit();
      if (this.screenIndex === before) this.scrollToTurn(0);
      else this.otherScreenListener();
    });
  }

  show(turn: number, isSpoken: boolean): void {
    this.turn = turn;
    this.draw();
    const [input, output] = this.views(turn);
    const said = plainText([`Turn ${turn}.`, ...(input ?? []), ...(output ?? [])]);
    part("spoken", HTMLElement).textContent = isSpoken ? said.slice(0, LONGEST_SPOKEN) : "";
  }

  highlight(pattern: RegExp | undefined): void {
    this.pattern = pattern;
    this.draw();
  }

  revealMatches(): void {
    for (const pane of [this.screen, this.output.lastElementChild, this.inside]) {
      const shown = [...(pane?.querySelectorAll("mark") ?? [])].find((mark) => mark.offsetParent);
      shown?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  scrollSideways(pixels: number): void {
    for (const pane of [this.screen, this.output]) pane.scrollLeft += pixels;
  }

  /** Of a turn's views, those that the window shows: all but the screens of other sizes. */
  shownOf(views: readonly number[]): number[] {
    const firstScreen = views.length - this.recording.screens.length;
    return views.filter((_, at) => at < firstScreen || at === firstScreen + this.screenIndex);
  }

  onOtherScreen(listener: () => void): void {
    this.otherScreenListener = listener;
  }

  private views(turn: number): Line[][] {
    const { pieces, turns } = this.recording;
    return this.shownOf(turns[turn] ?? []).map((view) => linesIn(pieces, view));
  }

  private fit(): void {
    const { index, typeSize } = fitScreen(this.recording.screens, this.screen);
    const { columns = 0, rows = 0 } = this.recording.screens[index] ?? {};
    this.screenIndex = index;
    this.screen.style.cssText = `--size: ${typeSize}px; --width: ${columns}; --height: ${rows}`;
  }

  private draw(): void {
    const [, , events = [], changes = [], screen = []] = this.views(this.turn);
    const scrolledIntoTurn = this.output.scrollTop - this.topOfTurn();
    this.screen.replaceChildren(blockElement({ kind: "drawing", rows: rowsOf(screen) }));
    this.output.replaceChildren(...this.turnElements());
    part("events", HTMLElement).replaceChildren(listElement(events));
    part("changes", HTMLElement).replaceChildren(listElement(changes));
    for (const pane of [this.screen, this.output.lastElementChild, this.inside]) {
      if (this.pattern && pane instanceof HTMLElement) highlightRows(pane, this.pattern);
    }
    this.scrollToTurn(Math.max(scrolledIntoTurn, 0));
  }

  private topOfTurn(): number {
    const turn = this.output.lastElementChild;
    if (!(turn instanceof HTMLElement)) return 0;
    // Beside the screen, a reply's own drawing would only hide the words that end it.
    const repeatsScreen = !this.screen.hidden && turn.querySelector(".lines .drawing") !== null;
    return (
      turn.offsetTop +
      (repeatsScreen ? Math.max(turn.offsetHeight - this.output.clientHeight, 0) : 0)
    );
  }

  /** Shows the whole turn. In one that is too tall, the reader keeps their place from the last. */
  private scrollToTurn(place: number): void {
    this.output.scrollTop = this.topOfTurn() + place;
  }

  private turnElements(): HTMLElement[] {
    const { pieces, turns } = this.recording;
    if (turns.length === 0) return [element("div", "turn", ["This log has no turns."])];
    const shown: HTMLElement[] = [];
    let rows = 0;
    for (let turn = this.turn; turn >= Math.max(this.turn - EARLIER.turns, 0); turn--) {
      const [input = -1, output = -1] = turns[turn] ?? [];
      const lines = linesIn(pieces, output);
      rows += turn === this.turn ? 0 : lines.length;
      if (rows > EARLIER.rows) break;
      shown.unshift(this.turnElement(turn, linesIn(pieces, input), lines));
    }
    return shown;
  }

  private turnElement(turn: number, input: readonly Line[], output: readonly Line[]): HTMLElement {
    const marks = this.recording.marks.filter((mark) => mark.turn === turn);
    const head = element("div", "input", [
      blockElement({ kind: "table", rows: rowsOf(input) }),
      ...marks.map(({ name, tone }) => element("span", `badge ${tone}`, [name])),
    ]);
    head.dataset.turn = String(turn);
    return element("div", "turn", [head, linesElement(output)]);
  }
}

function listElement(lines: readonly Line[]): HTMLElement {
  return blockElement({ kind: "table", rows: rowsOf(lines.length > 0 ? lines : [dim("None")]) });
}
