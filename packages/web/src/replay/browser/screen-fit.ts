import type { WindowSize } from "@ludolog/core";

/** A character's cell as a share of the type's size, as the style sheets have it. */
const CELL = { width: 0.605, height: 1.2 };
/** In pixels. */
const TYPE = { smallest: 8, easy: 12, largest: 30 };
const MARGIN = 16;

export interface ScreenFit {
  /** Which of the turn's screens to show. */
  readonly index: number;
  readonly typeSize: number;
}

/** The first screen that fits the pane in type that is easy to read, or else the last. */
export function fitScreen(screens: readonly WindowSize[], pane: HTMLElement): ScreenFit {
  const sizes = screens.map(({ columns, rows }) =>
    Math.min(
      (pane.offsetWidth - MARGIN) / (columns * CELL.width),
      (pane.offsetHeight - MARGIN) / (rows * CELL.height),
    ),
  );
  const easy = sizes.findIndex((size) => size >= TYPE.easy);
  const index = easy < 0 ? sizes.length - 1 : easy;
  return { index, typeSize: Math.min(Math.max(sizes[index] ?? 0, TYPE.smallest), TYPE.largest) };
}
