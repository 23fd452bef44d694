import { expect, test } from "vitest";
import { readWordList } from "./word-list.ts";

const read = (text, names = false) =>
  readWordList({ name: "list", text, builtIn: false }, { names });

test.each([
  ["blank lines and spaces", "\n  pear\t\n\nfig \n", false, ["pear", "fig"]],
  ["lines that aren't only a-z", "1st\nR&D\nHe'd\ncafé\ntwo words\nfig", false, ["fig"]],
  ["repeats", "fig\nfig\nfIG\nFig", true, ["fig"]],
  ["names", "Paris\nfig\neBay", false, ["fig", "ebay"]],
  ["names when allowed", "Paris\nfig", true, ["paris", "fig"]],
  ["a list in capitals", "PEAR\nFIG", false, ["pear", "fig"]],
])("reads %s", (_, text, names, words) => {
  expect(read(text, names)._unsafeUnwrap().words).toEqual(words);
});

test.each([
  ["\n \n", /is empty/],
  ["Paris\nRome\nit's", /"Paris".*-n/],
  ["\nthe 231\nof 131", /no line is letters only.*Line 2 is "the 231"/],
  ["a".repeat(1001), /at most 1000 letters/],
])("refuses list %# with the cause", (text, cause) => {
  expect(read(text)._unsafeUnwrapErr()).toEqual([
    { file: "list", message: expect.stringMatching(cause) },
  ]);
});
