import fc from "fast-check";
import { expect, test } from "vitest";
import { pointerTo, tileSize, viewsOf } from "./camera.ts";

const between = (min, max) => fc.integer({ min, max });

test("every figure is wholly in a view, and every view in the room and the grid", () => {
  const grids = fc.record({ rows: between(1, 200), columns: between(1, 200) });
  const rooms = fc.record({ width: between(100, 1500), height: between(100, 900) });
  const shares = fc.array(fc.tuple(between(0, 99), between(0, 99)), { minLength: 1, maxLength: 2 });
  const isWithin = (start, length, whole) => start > -1e-6 && start + length < whole + 1e-6;
  fc.assert(
    fc.property(grids, rooms, shares, (grid, room, places) => {
      const figures = places.map(([down, across]) => ({
        row: Math.floor((down * grid.rows) / 100),
        column: Math.floor((across * grid.columns) / 100),
      }));
      const tile = Math.floor(tileSize(grid, room));
      const views = viewsOf(grid, figures, room, tile);
      for (const { left, top, width, height, from } of views) {
        expect(isWithin(left, width, room.width) && isWithin(top, height, room.height)).toBe(true);
        expect(
          isWithin(from.row, height / tile, grid.rows) &&
            isWithin(from.column, width / tile, grid.columns),
        ).toBe(true);
      }
      const isSeen = ({ row, column }) =>
        views.some(
          ({ from, width, height }) =>
            isWithin(row - from.row, 1, height / tile) &&
            isWithin(column - from.column, 1, width / tile),
        );
      expect(figures.filter(isSeen)).toEqual(figures);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("figures share a view until they are far apart", () => {
  const count = (column) =>
    viewsOf(
      { rows: 99, columns: 99 },
      [
        { row: 1, column: 1 },
        { row: 1, column },
      ],
      { width: 400, height: 300 },
      20,
    ).length;
  expect([count(10), count(30)]).toEqual([1, 2]);
});

test("a marker is at the edge nearest to a place that is out of view", () => {
  const view = { left: 50, top: 0, width: 100, height: 100, from: { row: 0, column: 0 } };
  const to = (row, column) => pointerTo({ row, column }, view, 20, 10);
  expect([to(4, 4), to(2, 90), to(90, 2)]).toEqual([
    undefined,
    { x: 140, y: 50, angle: 0 },
    { x: 100, y: 90, angle: Math.PI / 2 },
  ]);
});
