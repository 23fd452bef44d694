import { expect, test } from "vitest";
import { spreadOf } from "./counts.ts";

test("a spread has the true median, and round bars that hold every session", () => {
  const counts = new Map([
    [20, 1],
    [3, 2],
    [10, 1],
  ]);
  const { bars, ...figures } = spreadOf(counts, [1, 2, 5]);
  expect(figures).toEqual({ least: 3, median: 6.5, most: 20 });
  expect(bars.map(({ from, sessions }) => `${from}:${sessions}`).join(" ")).toBe(
    "0:2 5:0 10:1 15:0 20:1",
  );
  expect(spreadOf(new Map([[1e6, 1]]), [1, 2, 5]).bars.length).toBeLessThanOrEqual(10);
});
