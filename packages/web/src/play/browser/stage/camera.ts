/** Which parts of a grid to show, and where. Lengths are in pixels, and places in tiles. */

export interface Place {
  readonly row: number;
  readonly column: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface View extends Size {
  readonly left: number;
  readonly top: number;
  /** The place at its top left corner, which may be within a tile. */
  readonly from: Place;
}

interface Extent {
  readonly rows: number;
  readonly columns: number;
}

const TILE = { smallest: 14, scrolling: 26, largest: 64 };
/** A scrolling view has room for this many tiles each way, if it can. */
const FEWEST_TILES = 16;
/** How far ahead each figure must be able to see for all to share one view. */
const SIGHT = 2;
/** Between views, in tiles. */
const GAP = 0.75;

/** The whole grid if its tiles can still be made out, and otherwise a size that is easy to see. */
export function tileSize({ rows, columns }: Extent, { width, height }: Size): number {
  const whole = Math.min(width / columns, height / rows, TILE.largest);
  if (whole >= TILE.smallest) return whole;
  return Math.min(
    Math.max(Math.min(width, height) / FEWEST_TILES, TILE.smallest + 2),
    TILE.scrolling,
  );
}

/** One view while it can hold every figure, and otherwise one for each. */
export function viewsOf(grid: Extent, figures: readonly Place[], room: Size, tile: number): View[] {
  const rows = spanOf(figures.map(({ row }) => row));
  const columns = spanOf(figures.map(({ column }) => column));
  const holds = (spread: number, side: number, length: number): boolean =>
    side * tile <= length + 1 || spread === 0 || (spread + 1 + 2 * SIGHT) * tile <= length;
  if (
    holds(rows.spread, grid.rows, room.height) &&
    holds(columns.spread, grid.columns, room.width)
  ) {
    return [
      viewAround(
        grid,
        { row: rows.middle, column: columns.middle },
        { ...room, left: 0, top: 0 },
        tile,
      ),
    ];
  }
  const isSideBySide = room.width >= room.height;
  const gap = GAP * tile;
  const share = ((isSideBySide ? room.width : room.height) + gap) / figures.length;
  return figures.map((figure, index) => {
    const frame = isSideBySide
      ? { ...room, left: index * share, top: 0, width: share - gap }
      : { ...room, left: 0, top: index * share, height: share - gap };
    return viewAround(grid, figure, frame, tile);
  });
}

function spanOf(values: readonly number[]): { spread: number; middle: number } {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  return { spread: most - least, middle: (least + most) / 2 };
}

/** As much as fits in the frame, scrolled towards the centre but never past the grid's edge. */
function viewAround(grid: Extent, centre: Place, frame: Omit<View, "from">, tile: number): View {
  const width = Math.min(frame.width, grid.columns * tile);
  const height = Math.min(frame.height, grid.rows * tile);
  const first = (middle: number, side: number, length: number): number =>
    Math.max(Math.min(middle + 0.5 - length / tile / 2, side - length / tile), 0);
  return {
    left: frame.left + (frame.width - width) / 2,
    top: frame.top + (frame.height - height) / 2,
    width,
    height,
    from: {
      row: first(centre.row, grid.rows, height),
      column: first(centre.column, grid.columns, width),
    },
  };
}

export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

/** From the middle of a view to that of a place. */
function wayTo({ row, column }: Place, view: View, tile: number): { right: number; down: number } {
  return {
    right: (column + 0.5 - view.from.column) * tile - view.width / 2,
    down: (row + 0.5 - view.from.row) * tile - view.height / 2,
  };
}

/** As a multiple of the way to the view's edge, so it is at most 1 for a place in view. */
export function distanceFrom(view: View, place: Place, tile: number): number {
  const { right, down } = wayTo(place, view, tile);
  return 2 * Math.max(Math.abs(right) / view.width, Math.abs(down) / view.height);
}

/** Where, `inset` from a view's edge, to point to a place. Nothing if the place is in view. */
export function pointerTo(
  place: Place,
  view: View,
  tile: number,
  inset: number,
): Pointer | undefined {
  const [halfWidth, halfHeight] = [view.width / 2, view.height / 2];
  const { right, down } = wayTo(place, view, tile);
  if (distanceFrom(view, place, tile) <= 1) return undefined;
  const share = Math.min(
    (halfWidth - inset) / Math.abs(right),
    (halfHeight - inset) / Math.abs(down),
  );
  return {
    x: view.left + halfWidth + right * share,
    y: view.top + halfHeight + down * share,
    angle: Math.atan2(down, right),
  };
}
