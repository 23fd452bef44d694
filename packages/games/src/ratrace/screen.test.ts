import { plainLines, scenario } from "@ludolog/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import ratrace from "./index.ts";

const frame = ({ state, session }, columns, rows) =>
  plainLines(ratrace.screen.draw(state, { columns, rows }, session.context));
const walledIn = (...rows) => {
  const wall = "#".repeat(rows[0].length + 2);
  return scenario(ratrace, { file: [wall, ...rows.map((row) => `#${row}#`), wall].join("\n") });
};

test("a maze that fits is drawn whole, under the scores", () => {
  expect(frame(walledIn("J@.@S").when("d"), 7, 4)).toEqual([
    "Jen: 1  Steve: 0  Sprouts left: 1",
    "#######",
    "#.J.@S#",
    "#######",
  ]);
});

test("the view follows rats that are together, and stops at the outer wall", () => {
  const start = walledIn(`&${".".repeat(18)}@`);
  expect(frame(start, 9, 4)[2]).toBe("#&.......");
  expect(frame(start.when("dl".repeat(9)), 9, 4)[2]).toBe("....&....");
  expect(frame(start.when("dl".repeat(18)), 9, 4)[2]).toBe("......&@#");
});

test("rats that are far apart get a view each", () => {
  const apart = walledIn(`J@${".".repeat(30)}S`);
  expect(frame(apart, 13, 4).slice(1)).toEqual(["##### | #####", "#J@.. | ...S#", "##### | #####"]);
  expect(frame(apart, 5, 12).slice(2).join(" ")).toBe("##### #J@.. ##### ----- ##### ...S# #####");
});

test("a cheat's trail stays until its sprout is eaten", () => {
  const shown = walledIn("@....J..@...S").when("?");
  expect(frame(shown, 20, 4)[2]).toBe("#@....J++@+++S#");
  expect(frame(shown.when("d"), 20, 4)[2]).toBe("#@.....J+@+++S#");
  expect(frame(shown.when("ddd"), 20, 4)[2]).toBe("#@.......J...S#");
});

test("in any window, the maze fits and both rats are in sight", () => {
  const between = (min, max) => fc.integer({ min, max });
  const sizes = fc.tuple(between(5, 60), between(5, 40), between(5, 70), between(2, 45));
  const keys = fc.string({ unit: fc.constantFrom(..."wsdsdijijk"), maxLength: 60, size: "max" });
  fc.assert(
    fc.property(sizes, keys, ([width, height, columns, rows], line) => {
      const race = scenario(ratrace, { options: { generate: `${width}x${height}` } }).when(line);
      const lines = frame(race, columns, rows);
      const maze = lines.filter((row) => !row.includes(":"));
      expect(lines.length).toBeLessThanOrEqual(rows);
      for (const row of maze) expect(row.length).toBeLessThanOrEqual(columns);
      expect(maze.join("")).toMatch(/[J&]/);
      expect(maze.join("")).toMatch(/[S&]/);
    }),
    { seed: 1, numRuns: 200 },
  );
});
