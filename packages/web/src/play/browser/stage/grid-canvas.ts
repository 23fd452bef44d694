import type { Figure, Grid, Sprite } from "@ludolog/core";
import { element } from "../../../page/dom.ts";
import { withAttributes } from "../controls.ts";
import { distanceFrom, type Place, pointerTo, tileSize, type View, viewsOf } from "./camera.ts";
import { type OnFault, tryDrawing, WHOLE_PAGE } from "./faults.ts";
import { SpritePainter } from "./sprite-painter.ts";

const GLIDE_MILLISECONDS = 90;
/** A figure overhangs its tile by this share on each side, to be found at a glance. */
const OVERHANG = 0.15;

/** A figure on its way from one tile to the next. */
interface Motion {
  readonly from: Place;
  readonly to: Place;
  readonly since: number;
  readonly angle: number;
}

function placeAt({ from, to, since }: Motion, now: number): Place {
  const share = Math.min((now - since) / GLIDE_MILLISECONDS, 1);
  const along = (axis: keyof Place): number => from[axis] + (to[axis] - from[axis]) * share;
  return { row: along("row"), column: along("column") };
}

function motionTo(to: Place, last: Motion | undefined, now: number): Motion {
  if (last === undefined) return { from: to, to, since: 0, angle: 0 };
  const down = to.row - last.to.row;
  const right = to.column - last.to.column;
  if (down === 0 && right === 0) return last;
  const isStep = Math.abs(down) + Math.abs(right) === 1;
  const glides = isStep && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  return {
    from: glides ? placeAt(last, now) : to,
    to,
    since: now,
    angle: isStep ? Math.atan2(down, right) : last.angle,
  };
}

const MARKER: Sprite = [
  { path: "M24 12 17.5 5.5a8.5 8.5 0 1 0 0 13z", fill: "#fff", stroke: "#0008", width: 0.8 },
];
/** In the page's pixels. */
const MARKER_SIDE = 36;

function pointAtNearest(
  targets: readonly Figure[],
  view: View,
  tile: number,
  painter: SpritePainter,
): void {
  const side = MARKER_SIDE * devicePixelRatio;
  const [target] = targets.toSorted(
    (one, other) => distanceFrom(view, one, tile) - distanceFrom(view, other, tile),
  );
  const pointer = target && pointerTo(target, view, tile, side * 0.55);
  if (target === undefined || pointer === undefined) return;
  const { x, y, angle } = pointer;
  painter.paint(MARKER, x - side / 2, y - side / 2, side, angle);
  painter.paint(target.sprite, x - side * 0.375, y - side * 0.375, side * 0.75);
}

/** Draws a grid, and follows its figures. */
export class GridCanvas {
  readonly element = withAttributes(element("canvas", "grid"), { "aria-hidden": "true" });
  private readonly onFault: OnFault;
  private grid: Grid | undefined;
  private motions: readonly Motion[] = [];
  private targets: readonly Figure[] = [];
  private frame = 0;

  constructor(until: AbortSignal, onFault: OnFault) {
    this.onFault = onFault;
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.drawSoon(), {
      signal: until,
    });
  }

  show(grid: Grid): void {
    this.grid = grid;
    this.targets = grid.targets?.() ?? [];
    this.motions = (grid.figures ?? []).map((figure, index) =>
      motionTo(figure, this.motions[index], performance.now()),
    );
    this.drawSoon();
  }

  private drawSoon(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() =>
      tryDrawing(this.onFault, WHOLE_PAGE, () => this.draw()),
    );
  }

  private draw(): void {
    const { element: surface, grid, motions } = this;
    const room = { width: surface.clientWidth, height: surface.clientHeight };
    const canvas = surface.getContext("2d");
    if (grid === undefined || canvas === null || room.width * room.height === 0) return;
    // Sizing a canvas also clears it.
    surface.width = Math.round(room.width * devicePixelRatio);
    surface.height = Math.round(room.height * devicePixelRatio);
    const now = performance.now();
    const places = motions.map((motion) => placeAt(motion, now));
    // Whole pixels of the device, or there would be seams between the tiles.
    const side = Math.floor(tileSize(grid, room) * devicePixelRatio);
    for (const view of viewsOf(
      grid,
      places,
      { width: surface.width, height: surface.height },
      side,
    )) {
      canvas.save();
      this.drawView(canvas, grid, view, places, side);
      canvas.restore();
    }
    if (motions.some(({ since }) => now - since < GLIDE_MILLISECONDS)) this.drawSoon();
  }

  private drawView(
    canvas: CanvasRenderingContext2D,
    grid: Grid,
    view: View,
    places: readonly Place[],
    side: number,
  ): void {
    const { left, top, width, height, from } = view;
    const painter = new SpritePainter(canvas);
    const frame = new Path2D();
    frame.roundRect(left, top, width, height, side / 4);
    canvas.clip(frame);
    canvas.fillStyle = painter.colourOf("page");
    canvas.fill(frame);
    const x = Math.round(left - from.column * side);
    const y = Math.round(top - from.row * side);
    const lastRow = Math.min(from.row + height / side, grid.rows);
    const lastColumn = Math.min(from.column + width / side, grid.columns);
    for (let row = Math.floor(from.row); row < lastRow; row++) {
      for (let column = Math.floor(from.column); column < lastColumn; column++) {
        tryDrawing(this.onFault, { type: "tile", row, column }, () =>
          painter.paint(grid.tileAt(row, column), x + column * side, y + row * side, side),
        );
      }
    }
    for (const [index, { row, column }] of places.entries()) {
      // Figures on one tile are set a little apart, so that each can be seen.
      const sharing = places.flatMap((place, other) =>
        place.row === row && place.column === column ? [other] : [],
      );
      const shift = (sharing.indexOf(index) - (sharing.length - 1) / 2) * 0.3 - OVERHANG;
      painter.paint(
        grid.figures?.[index]?.sprite ?? [],
        x + (column + shift) * side,
        y + (row + shift) * side,
        side * (1 + 2 * OVERHANG),
        this.motions[index]?.angle,
      );
    }
    pointAtNearest(this.targets, view, side, painter);
    // Without a frame, a gap between two views could be taken for a passage.
    canvas.strokeStyle = painter.colourOf("dim");
    canvas.lineWidth = 3 * devicePixelRatio;
    canvas.stroke(frame);
  }
}
