import { accent, bad, dim, good, heading, plainLines } from "@ludolog/core";
import { expect, test } from "vitest";
import { linesIn, PieceWriter, piecesMatching } from "./pieces.ts";

test("lines come back with their tones, their stress and both their layouts", () => {
  const row = [
    good("a"),
    { text: "b" },
    bad("c"),
    dim("d"),
    heading("e"),
    accent("f"),
    { ...accent("g"), stress: "light" },
    { text: "h", stress: "strong" },
    { text: "i" },
  ];
  const lines = [row, { columns: 9, wide: [row], narrow: [[{ text: "x" }], [good("y")]] }];
  const writer = new PieceWriter();
  const number = writer.add(lines);
  expect(linesIn(JSON.parse(writer.json()), number)).toEqual(lines);
});

test("a control code in the text isn't taken for a tone", () => {
  const writer = new PieceWriter();
  const number = writer.add(["a\bb\nc"]);
  expect(linesIn(JSON.parse(writer.json()), number)).toEqual([[{ text: "a␈b" }], [{ text: "c" }]]);
});

test("a board of 2,000 rows with one new row costs little more than that row", () => {
  const board = Array.from({ length: 2000 }, (_, row) => `row ${row}`);
  const writer = new PieceWriter();
  writer.add(board);
  const { length } = writer.json();
  const number = writer.add(board.with(1234, "changed"));
  expect(writer.json().length - length).toBeLessThan(200);
  expect(plainLines(linesIn(JSON.parse(writer.json()), number))).toEqual(
    board.with(1234, "changed"),
  );
});

test("a match may cross tones, but not rows", () => {
  const writer = new PieceWriter();
  const numbers = [writer.add(["", [good("ab"), "cd"]]), writer.add(["ab", "cd"])];
  const matches = piecesMatching(JSON.parse(writer.json()), /bc/g);
  expect(numbers.map((number) => matches[number])).toEqual([true, false]);
});
