import { rowsOf } from "@ludolog/core";
import { expect, test } from "vitest";
import { blocksOf } from "./blocks.ts";

test.each([
  ["prose", ["The sign says Llanfairpwllgwyngyllgogerychwyrndrobwll."]],
  ["prose", ["Pneumonoultramicroscopicsilicovolcanoconiosis"]],
  ["prose", ["https://example.com/a/b?c=1&d=2#e--f--g--h--i--j--k"]],
  ["prose", ["ここは暗い洞窟の入口です。北には細い道が続いていて、遠くから水の音が聞こえます。"]],
  ["prose", ["ที่นี่คือทางเข้าถ้ำมืดทางเหนือมีทางแคบและได้ยินเสียงน้ำจากที่ไกล"]],
  ["prose", ["It is dark.  You may be eaten."]],
  ["prose", ["Round 1: you won", "Round 2: you won", "Round 3: you won"]],
  ["table", ["Word      : ------", "Available : ABC", "Guessed   :"]],
  ["table", ["  :undo       Take back the last move"]],
  ["drawing", ["#####", "#J@S#", "#####"]],
  ["drawing", ["  +----+", "  |    O", "  |", "========="]],
  ["drawing", ["+--------------------+", "| you are in the box |", "+--------------------+"]],
  ["drawing", ["  1 2 3", "a X O X"]],
  ["drawing", ["QWERTY", "ASDFGH", "ZXCVBN"]],
])("it is %s: %j", (kind, lines) => {
  expect(blocksOf(rowsOf(lines))).toEqual([{ kind, rows: rowsOf(lines) }]);
});

test("a drawing between two sentences is a block of its own", () => {
  const blocks = blocksOf(rowsOf(["You look down.", "/\\/\\", "\\/\\/", "It is a long way."]));
  expect(blocks.map(({ kind }) => kind)).toEqual(["prose", "drawing", "prose"]);
});

test.each(['"Yes?"', "“Why?”", '"Oh, no."', "Ow!!", "Well...", '2. "I?"'])(
  "%s is prose",
  (text) => {
    expect(blocksOf([[{ text }]])[0].kind).toBe("prose");
  },
);
