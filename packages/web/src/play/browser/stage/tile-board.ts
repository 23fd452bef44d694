import type { Grid } from "@ludolog/core";
import { printable } from "@ludolog/core";
import { element } from "../../../page/dom.ts";
import { withAttributes } from "../controls.ts";
import type { Place, Size } from "./camera.ts";
import { tryDrawing } from "./faults.ts";
import { spriteElement } from "./sprites.ts";
import type { StageOutlets } from "./stage.ts";
import type { Press } from "./tile-presses.ts";
import { listenToPresses } from "./tile-presses.ts";

/** In pixels. A board whose tiles would be too small to hit gets larger ones, and scrolls. */
const TILE = { smallestSeen: 12, smallest: 22, scrolling: 36, largest: 72 };
/** Tiles are made in blocks of this many each way, so that scrolling seldom needs new ones. */
const BLOCK = 8;

const STEPS: Readonly<Record<string, Place>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

export const isTappable = (grid: Grid): boolean =>
  Boolean(grid.inputAt || grid.otherInputAt || grid.labelAt);

const keyOf = ({ row, column }: Place): string => `${row},${column}`;
const within = (value: number, count: number): number => Math.max(Math.min(value, count - 1), 0);

interface Cell extends Place {
  readonly element: HTMLElement;
  /** The JSON of the sprite that it has. */
  drawn?: string;
}

/** A grid whose tiles can be pressed, so that each is an element. Only those near the view exist. */
export class TileBoard {
  private readonly sheet = withAttributes(element("div", ""), {
    role: "grid",
    "aria-label": "Board",
  });
  readonly element = element("div", "tiles", [this.sheet]);
  private readonly outlets: StageOutlets;
  private readonly cells = new Map<string, Cell>();
  private grid: Grid | undefined;
  private tile = TILE.scrolling;
  private extent = "";
  private cursor: Place = { row: 0, column: 0 };

  /** A game with a `screen` has its own use for the keys. */
  constructor(outlets: StageOutlets, takesKeys: boolean) {
    this.outlets = outlets;
    listenToPresses(
      this.sheet,
      () => this.grid?.otherInputAt !== undefined,
      (press, target) => {
        const cell = [...this.cells.values()].find(({ element }) => element === target);
        if (cell) this.press(press, cell);
      },
    );
    if (takesKeys) this.sheet.addEventListener("keydown", (press) => this.onKey(press));
    this.element.addEventListener("scroll", () => this.followView());
  }

  /** A board that is over is there to be seen, so its tiles may be smaller. */
  show(grid: Grid, { width, height }: Size, isOver: boolean): void {
    const [before] = this.grid?.figures ?? [];
    const [figure] = grid.figures ?? [];
    const whole = Math.floor(Math.min(width / grid.columns, height / grid.rows, TILE.largest));
    this.grid = grid;
    this.tile = whole >= (isOver ? TILE.smallestSeen : TILE.smallest) ? whole : TILE.scrolling;
    this.cursor = {
      row: within(this.cursor.row, grid.rows),
      column: within(this.cursor.column, grid.columns),
    };
    withAttributes(this.sheet, { "aria-rowcount": grid.rows, "aria-colcount": grid.columns });
    this.element.style.cssText = `--tile: ${this.tile}px; --rows: ${grid.rows}; --columns: ${grid.columns}`;
    if (figure && (before === undefined || keyOf(before) !== keyOf(figure))) this.scrollTo(figure);
    this.makeCells(grid);
    this.draw(grid);
  }

  focus(): void {
    this.cells.get(keyOf(this.cursor))?.element.focus({ preventScroll: true });
  }

  private press(press: Press, { row, column }: Place): void {
    const { grid, outlets } = this;
    this.moveCursor({ row, column });
    const line = tryDrawing(outlets.onFault, { type: "tile", row, column }, () =>
      press === "tap" ? grid?.inputAt?.(row, column) : grid?.otherInputAt?.(row, column),
    );
    if (typeof line === "string") outlets.press({ input: line });
  }

  private onKey(press: KeyboardEvent): void {
    const { grid, cursor } = this;
    const step = STEPS[press.key];
    if (grid && step) {
      const row = within(cursor.row + step.row, grid.rows);
      const to = { row, column: within(cursor.column + step.column, grid.columns) };
      this.scrollTo(to);
      this.moveCursor(to);
      this.focus();
    } else if (press.key === "Enter" || press.key === " ") {
      if (!press.repeat) this.press(press.shiftKey ? "other" : "tap", cursor);
    } else return;
    press.preventDefault();
  }

  private moveCursor(to: Place): void {
    this.cursor = to;
    this.followView();
    this.placeCursor();
  }

  /** As little as shows the tile and those around it. */
  private scrollTo({ row, column }: Place): void {
    const { element: pane, tile } = this;
    const showing = (place: number, from: number, length: number): number =>
      Math.min(Math.max(from, (place + 2) * tile - length), (place - 1) * tile);
    pane.scrollTo(
      showing(column, pane.scrollLeft, pane.clientWidth),
      showing(row, pane.scrollTop, pane.clientHeight),
    );
  }

  /** Tiles that are there already are as the game last drew them. */
  private followView(): void {
    if (this.grid && this.makeCells(this.grid)) this.draw(this.grid);
  }

  private draw(grid: Grid): void {
    for (const cell of this.cells.values()) {
      const { row, column } = cell;
      tryDrawing(this.outlets.onFault, { type: "tile", row, column }, () => drawCell(cell, grid));
    }
    this.placeCursor();
  }

  /** It may have been scrolled away from, and Tab must still find the board. */
  private placeCursor(): void {
    const { cells } = this;
    const stop = cells.get(keyOf(this.cursor)) ?? cells.values().next().value;
    if (stop) this.cursor = { row: stop.row, column: stop.column };
    for (const cell of cells.values()) cell.element.tabIndex = cell === stop ? 0 : -1;
  }

  /** Says whether the view needed other cells than it had. */
  private makeCells({ rows, columns }: Grid): boolean {
    const { element: pane, tile, sheet, cells } = this;
    const span = (from: number, length: number, count: number): number[] => {
      const first = Math.max(Math.floor(from / tile / BLOCK - 1) * BLOCK, 0);
      const end = Math.min(Math.ceil((from + length) / tile / BLOCK + 1) * BLOCK, count);
      return Array.from({ length: end - first }, (_, index) => first + index);
    };
    const down = span(pane.scrollTop, pane.clientHeight, rows);
    const across = span(pane.scrollLeft, pane.clientWidth, columns);
    const extent = `${down} ${across}`;
    if (extent === this.extent) return false;
    this.extent = extent;
    const hadFocus = sheet.contains(document.activeElement);
    cells.clear();
    const cellAt = (row: number, column: number): HTMLElement => {
      const made = withAttributes(element("div", ""), {
        role: "gridcell",
        "aria-colindex": column + 1,
      });
      cells.set(keyOf({ row, column }), { row, column, element: made });
      return made;
    };
    const rowAt = (row: number): HTMLElement =>
      withAttributes(
        element(
          "div",
          "",
          across.map((column) => cellAt(row, column)),
        ),
        { role: "row", "aria-rowindex": row + 1 },
      );
    sheet.replaceChildren(...down.map(rowAt));
    sheet.style.cssText = `--top: ${down[0] ?? 0}; --left: ${across[0] ?? 0}`;
    // The cursor's tile is made focusable once they are all drawn.
    if (hadFocus) queueMicrotask(() => this.focus());
    return true;
  }
}

function drawCell(cell: Cell, grid: Grid): void {
  const { row, column, element: tile } = cell;
  const figures = (grid.figures ?? []).filter((figure) => keyOf(figure) === keyOf(cell));
  const sprite = [...grid.tileAt(row, column), ...figures.flatMap((figure) => figure.sprite)];
  const drawn = JSON.stringify(sprite);
  if (drawn !== cell.drawn) tile.replaceChildren(spriteElement(sprite));
  cell.drawn = drawn;
  const label = grid.labelAt?.(row, column) ?? `Row ${row + 1}, column ${column + 1}`;
  tile.setAttribute("aria-label", printable(label));
  tile.classList.toggle("is-live", typeof grid.inputAt?.(row, column) === "string");
}
