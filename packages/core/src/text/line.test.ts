import { expect, test } from "vitest";
import { isLine, plainLines, rowsOf } from "./line.ts";

const drawing = {
  columns: 5,
  wide: ["a b c"],
  narrow: [{ columns: 3, wide: ["a b", "c"], narrow: ["a", "b", "c"] }],
};

test.each([
  [undefined, ["a b c"]],
  [5, ["a b c"]],
  [4, ["a b", "c"]],
  [2, ["a", "b", "c"]],
])("in %s columns, the widest layout that fits is chosen", (columns, rows) => {
  expect(rowsOf([drawing], columns)).toEqual(rows.map((text) => [{ text }]));
});

test("plain text has the wide layout", () => {
  expect(plainLines(["above", drawing])).toEqual(["above", "a b c"]);
});

test("layouts are a line only if both are made of lines", () => {
  const candidates = [drawing, { ...drawing, narrow: [7] }, { wide: [], narrow: [] }];
  expect(candidates.map(isLine)).toEqual([true, false, false]);
});
