/** Asks a game for all that a page would draw, so that a fault in it is a turn's crash. */

import { Result } from "neverthrow";
import type { Game, GameEvent } from "../contract/game.ts";
import type { Figure, Grid } from "../contract/page.ts";
import { checkLines } from "../text/line.ts";
import { ownAmong } from "./events.ts";
import type { Session } from "./session.ts";

export type Tile = Pick<Figure, "row" | "column">;

/** About as many tiles each way as a page shows, and around about as many figures. */
const TILES_IN_VIEW = 32;
const FIGURES_FOLLOWED = 4;

const IN_PAGE: unique symbol = Symbol("in a page");

/** The game as a page plays it: a turn then crashes if the page couldn't draw what comes of it. */
export function withPageTried(game: Game): Game {
  // Not a spread, which would lose the methods of a game that is an instance of a class.
  return Object.create(game, { [IN_PAGE]: { value: true } });
}

export const isInPage = (game: Game): boolean => IN_PAGE in game;

/** It throws what the game does. The tiles around `tile` are tried as well as those in view. */
export function tryPage({ game: { page }, state, context, awaited }: Session, tile?: Tile): void {
  // A page draws nothing between a request and its outcome.
  if (page === undefined || awaited.type === "outcome") return;
  for (const { buttons } of listOf(page.buttons?.(state, context) ?? [], "page.buttons")) {
    listOf(buttons, "a group's buttons");
  }
  for (const { buttons } of listOf(page.phrases?.(state, context) ?? [], "page.phrases")) {
    listOf(buttons, "a phrase's buttons");
  }
  const { grid, drawing, prompt, caption, scores, pictures, verdict } =
    page.display?.(state, context) ?? {};
  listOf(scores ?? [], "a display's scores");
  for (const { sprite } of listOf(pictures ?? [], "a display's pictures")) {
    listOf(sprite, "a picture's sprite");
  }
  checkLines(drawing ?? []);
  checkLines([...(prompt ?? []), caption ?? ""]);
  if (verdict && typeof verdict.text !== "string")
    throw new TypeError(`a verdict must be { text }, not ${JSON.stringify(verdict)}`);
  if (!grid) return;
  if (![grid.rows, grid.columns].every(Number.isInteger))
    throw new TypeError("a grid's rows and columns must be whole numbers");
  listOf(grid.targets?.() ?? [], "a grid's targets");
  for (const centre of centresOf(grid)) tryTilesAround(grid, centre);
  if (tile) tryTilesAround(grid, tile);
}

/** It throws what the game does as it words this turn for a page. */
export function tryTelling(events: readonly GameEvent[], session: Session): void {
  const { game, state, context } = session;
  const { page } = game;
  if (page === undefined) return;
  const own = ownAmong(events);
  if (own.length > 0) checkLines(page.view?.(own, state, context) ?? []);
  for (const { type } of events) {
    if (type === "session.Started") checkLines(page.help?.(context) ?? []);
    if (type === "session.HistoryShown") checkLines(page.history?.(state, context) ?? []);
  }
}

/** If the page already failed to draw before this turn, let it pass, or every turn would crash. */
export function tryPageAfter(before: Session, events: readonly GameEvent[], after: Session): void {
  tryTelling(events, after);
  try {
    tryPage(after);
  } catch (thrown) {
    if (before.awaited.type === "start" || Result.fromThrowable(tryPage)(before).isOk())
      throw thrown;
  }
}

function centresOf({ rows, columns, figures = [] }: Grid): readonly Tile[] {
  const followed = listOf(figures, "a grid's figures").slice(0, FIGURES_FOLLOWED);
  const isOneView = followed.length === 0 || Math.max(rows, columns) <= TILES_IN_VIEW;
  return isOneView ? [{ row: 0, column: 0 }] : followed;
}

function tryTilesAround(grid: Grid, centre: Tile): void {
  const [top, bottom] = spanAround(centre.row, grid.rows);
  const [left, right] = spanAround(centre.column, grid.columns);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) tryTile(grid, row, column);
  }
}

function spanAround(middle: number, size: number): [start: number, end: number] {
  const start = Math.max(Math.min(Math.round(middle) - TILES_IN_VIEW / 2, size - TILES_IN_VIEW), 0);
  return [start, Math.min(start + TILES_IN_VIEW, size)];
}

function tryTile(grid: Grid, row: number, column: number): void {
  listOf(grid.tileAt(row, column), "the sprite from tileAt");
  for (const name of ["inputAt", "otherInputAt", "labelAt"] as const) {
    const given: unknown = grid[name]?.(row, column) ?? "";
    if (typeof given !== "string")
      throw new TypeError(`${name} must give text or nothing, not ${JSON.stringify(given)}`);
  }
}

function listOf<Item>(list: readonly Item[], what: string): readonly Item[] {
  if (!Array.isArray(list))
    throw new TypeError(`${what} must be a list, not ${JSON.stringify(list)}`);
  if (list.includes(null) || list.includes(undefined))
    throw new TypeError(`${what} must have no null or undefined in it`);
  return list;
}
