import { createHash } from "node:crypto";
import { describeProblem } from "@ludolog/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mazeFile } from "./maze-file.ts";
import { readMaze } from "./read-maze.ts";

const read = (text) => readMaze({ name: "m", text, builtIn: false });
const faults = (...rows) => read(rows.join("\n"))._unsafeUnwrapErr().map(describeProblem);
const starting = (...starts) => starts.map((start) => expect.stringContaining(start));
const CLEAN = "#####\n#J.S#\n#.@.#\n#####\n";

test.each([
  ["clean", CLEAN],
  ["with P for Steve", CLEAN.replace("S", "P")],
  ["as pasted from a page", "\n #####\n\n#J.S#  \n \n\t#.@.#\u00a0\n\n#####"],
])("a maze is read %s", (_, text) => {
  expect(read(text)._unsafeUnwrap()).toEqual({
    rows: ["#####", "#...#", "#.@.#", "#####"],
    starts: { Jen: { row: 1, column: 1 }, Steve: { row: 1, column: 3 } },
    sprouts: 1,
  });
});

test("every fault is given in order, at its place in the file", () => {
  expect(faults("", "  ###.###", "", "#J.x.S#", " #J##.##", "###@#.", "#######")).toEqual(
    starting(
      "m:2:6: a gap in the outer wall",
      'm:4:4: unknown character "x"',
      "m:5:3: Jen is already in the maze, at line 4, column 2",
      "m:6:4: neither rat can reach this sprout",
      "m:6:6: a gap in the outer wall",
      "m:6:7: the maze is not rectangular: this row has 6 cells, not 7",
    ),
  );
});

test.each([
  [[" ", ""], ["m: there is no maze"]],
  [
    ["###", "#.#", "###"],
    ["m: Jen is missing", "m: Steve is missing", "m: there are no sprouts"],
  ],
  [["#####", "#J#@#", "#####"], ["m: Steve is missing"]],
  [["######", "#&@.P#", "######"], ["m:2:5: Steve is already"]],
  [["#####", "J.@S#", "#####"], ['m:2:1: a gap in the outer wall: "J"']],
  [["######", "#J@S#", "#####"], ["m:1:6: the maze is not rectangular"]],
  [["########", "#J   @S#", "########"], ['m:2:3: unknown character " "']],
  [
    ["#######", "#J🐀b@S#", "#######"],
    ['m:2:3: unknown character "🐀" (U+1F400)', 'm:2:4: unknown character "b"'],
  ],
  [["#".repeat(5001)], ["m:1:5001: a maze has at most 5000 columns"]],
  [["#\n".repeat(5001)], ["m:5001:1: a maze has at most 5000 rows"]],
])("bad maze %# is refused", (rows, expected) => {
  expect(faults(...rows)).toEqual(starting(...expected));
});

test("a sprout needs only one rat that can reach it", () => {
  expect(read("#######\n#J@#@S#\n#######")._unsafeUnwrap().sprouts).toBe(2);
});

test("a file that is no maze gets a hundred faults and a question", () => {
  const told = faults("Dear diary, today I saw a rat.\n".repeat(1000));
  expect(told).toHaveLength(101);
  expect(told.at(-1)).toContain("Is this file a maze?");
});

test("a damaged maze is read, or refused at places that are in the file", () => {
  const edit = fc.tuple(fc.nat(CLEAN.length), fc.nat(2), fc.constantFrom("", ..."#.@JSP& \n\tx🐀"));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
      const characters = [...CLEAN];
      for (const change of edits) characters.splice(...change);
      const text = characters.join("");
      read(text).match(
        ({ rows }) => expect(rows.join("\n")).toMatch(/^#+\n(#[#.@]+#\n)+#+$/),
        (problems) => {
          expect(problems).not.toEqual([]);
          for (const { line = 1, column = 1 } of problems) {
            expect(column).toBeLessThanOrEqual([...text.split("\n")[line - 1]].length + 1);
          }
        },
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

// Logs name these mazes and don't hold them. To change one, add a version beside it.
test.each([
  ["mazes/pantry@1", "a0ae39b975f310b4"],
  ["mazes/garden@1", "6289a752d15aba2b"],
  ["mazes/sewers@1", "1cda23b6699728ed"],
])("%s is sound, and frozen", (name, digest) => {
  const text = mazeFile.builtIn[name];
  expect(read(text)._unsafeUnwrap().sprouts % 2).toBe(1);
  expect(createHash("sha256").update(text).digest("hex").slice(0, 16)).toBe(digest);
});
