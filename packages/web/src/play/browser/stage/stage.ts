import type { Button, Display, Game, Grid, Line, Picture, Session, Verdict } from "@ludolog/core";
import { printable } from "@ludolog/core";
import { linesElement } from "../../../look/lines.ts";
import { element } from "../../../page/dom.ts";
import { fillsStage } from "../../display.ts";
import { withAttributes } from "../controls.ts";
import { hasTouchScreen } from "../input/keyboard.ts";
import { markPhrases, phrasesOf } from "../output/phrases.ts";
import type { Size } from "./camera.ts";
import type { OnFault } from "./faults.ts";
import { tryDrawing, WHOLE_PAGE } from "./faults.ts";
import { GridCanvas } from "./grid-canvas.ts";
import { spriteElement } from "./sprites.ts";
import { fittedDrawing, textScreen, windowIn } from "./text-screen.ts";
import { isTappable, TileBoard } from "./tile-board.ts";

export interface StageOutlets {
  press(button: Button): void;
  readonly onFault: OnFault;
  readonly until: AbortSignal;
}

/** In pixels, as the style sheet has it. */
const DRAWING_MARGIN = 6;
/** More pictures than this go in several rows. */
const PICTURES_ACROSS = 5;

/** What stays in view: a game's pictures and word, its drawing, its grid or its screen. */
export class Stage {
  readonly element = withAttributes(element("div", "stage"), { tabindex: -1 });
  private readonly outlets: StageOutlets;
  private readonly canvas: GridCanvas;
  private readonly tiles: TileBoard;
  private readonly drawing = withAttributes(element("div", "pinned"), {
    role: "group",
    "aria-label": "Drawing",
    tabindex: 0,
  });
  private shown: { readonly session: Session; readonly display: Display } | undefined;

  constructor({ screen }: Game, outlets: StageOutlets) {
    const { until, onFault } = outlets;
    this.outlets = outlets;
    this.canvas = new GridCanvas(until, onFault);
    this.tiles = new TileBoard(outlets, screen === undefined);
    const sizes = new ResizeObserver(() => {
      const { shown } = this;
      if (shown && this.element.matches(".fills"))
        tryDrawing(onFault, WHOLE_PAGE, () => this.show(shown.session, shown.display));
    });
    sizes.observe(this.element);
    until.addEventListener("abort", () => sizes.disconnect());
  }

  show(session: Session, display: Display): void {
    const before = this.shown?.display;
    this.shown = { session, display };
    const { grid, drawing } = display;
    const fills = fillsStage(session, display);
    this.element.classList.toggle("fills", fills);
    if (!fills) {
      this.element.replaceChildren(...tableau(display, before));
      this.element.classList.toggle(
        "is-revealing",
        this.element.querySelector(".picture.is-new") !== null,
      );
      return;
    }
    // Until it is on the page it has no size, and the game isn't asked to draw in none.
    if (!this.element.isConnected) return;
    const room = { width: this.element.clientWidth, height: this.element.clientHeight };
    if (grid) this.showGrid(session, grid, room, display.verdict !== undefined);
    else if (session.game.screen) this.element.replaceChildren(...this.screenOf(session, room));
    else if (drawing) this.showDrawing(session, drawing, room);
  }

  get hasTiles(): boolean {
    return this.tiles.element.isConnected;
  }

  focus(): void {
    // On a phone, a ring round the first tile would look like a part of the game.
    if (this.hasTiles && !this.shown?.session.game.screen && !hasTouchScreen()) this.tiles.focus();
    else this.element.focus({ preventScroll: true });
  }

  private showGrid(session: Session, grid: Grid, room: Size, isOver: boolean): void {
    const isTiled = isTappable(grid);
    this.keep(isTiled ? this.tiles.element : this.canvas.element);
    if (isTiled) this.tiles.show(grid, room, isOver);
    else this.canvas.show(grid);
    // The text is what a screen reader can make out.
    if (session.game.screen && !grid.labelAt)
      this.element.append(
        element("div", "unseen", this.screenOf(session, { width: 300, height: 300 })),
      );
  }

  private showDrawing(session: Session, lines: readonly Line[], { width, height }: Size): void {
    const room = { width: width - 2 * DRAWING_MARGIN, height: height - 2 * DRAWING_MARGIN };
    this.keep(this.drawing);
    this.drawing.replaceChildren(fittedDrawing(lines, room));
    markPhrases(this.drawing, phrasesOf(session));
  }

  /** Makes it the only child. It stays in the page from turn to turn, with its focus and scrolling. */
  private keep(child: HTMLElement): void {
    if (child.parentElement !== this.element) this.element.replaceChildren(child);
    while (child.nextSibling) child.nextSibling.remove();
  }

  private screenOf(session: Session, room: Size): HTMLElement[] {
    const input = { type: "window", ...windowIn(room) } as const;
    return tryDrawing(this.outlets.onFault, input, () => [textScreen(session, room)]) ?? [];
  }
}

function tableau(
  { pictures = [], word = [], caption, verdict }: Display,
  before: Display | undefined,
): HTMLElement[] {
  const isNew = ({ id }: Picture, index: number): boolean =>
    before !== undefined && id !== before.pictures?.[index]?.id;
  const down = Math.ceil(pictures.length / PICTURES_ACROSS);
  const row = element(
    "div",
    `pictures ${word.length > 0 ? "has-word" : ""}`,
    pictures.map((picture, index) => pictureElement(picture, isNew(picture, index))),
  );
  row.style.cssText = `--down: ${down}; --across: ${Math.ceil(pictures.length / down)}`;
  return [
    ...(pictures.length > 0 ? [row] : []),
    ...(word.length > 0 ? [wordElement(word, before?.word, verdict)] : []),
    ...(caption ? [element("div", "caption", [linesElement([caption])])] : []),
  ];
}

function pictureElement({ sprite, caption, tone }: Picture, isNew: boolean): HTMLElement {
  const words = caption === undefined ? [] : [element("span", "", [printable(caption)])];
  const kind = `picture ${tone ? `is-ringed ${tone}` : ""} ${isNew ? "is-new" : ""}`;
  return withAttributes(element("div", kind, [spriteElement(sprite), ...words]), {
    "aria-hidden": "true",
  });
}

function wordElement(
  word: readonly string[],
  before: readonly string[] | undefined,
  verdict: Verdict | undefined,
): HTMLElement {
  const tiles = word.map((letter, place) => {
    const kind = letter === "" ? "" : before?.[place] === "" ? "is-found is-new" : "is-found";
    return element("span", kind, [printable(letter)]);
  });
  const label = word.map((letter) => letter || "blank").join(" ");
  return withAttributes(
    element("div", `word ${verdict?.tone ? `is-${verdict.tone}` : ""}`, tiles),
    {
      role: "img",
      "aria-label": label,
      style: `--letters: ${word.length}`,
    },
  );
}
