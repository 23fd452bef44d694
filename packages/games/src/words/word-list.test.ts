import { describeProblem } from "@ludolog/core";
import fc from "fast-check";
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
  ["a Hunspell dictionary", "4\ncat/SM\ndog\ncat's\nParis/M\nfig/12,7\tpo:noun"],
  ["a dictionary in which few words have flags", "3\ncat\ndog/S\nfig"],
  ["flags without a count", "cat/SM\ndog/SM\nfig"],
  ["counts", "cat 231\ndog\t1,310\nfig: 0.5"],
  ["numbers in front", "11111\tcat\n2. dog\n3)fig\n4 ice cream\n5 mp3"],
  ["trailing commas", "cat,\ndog ,\nfig"],
  ["quotes and trailing commas", '"cat",\n\'dog\',\n"fig"'],
  ["clues", 'cat\tIt purrs\ndog,"barks, and bites"\nfig;a fruit\ncat\'s,of a cat'],
  ["a header", "word,clue\ncat,purrs\ndog,barks\nfig,a fruit"],
  ["a header under a title, and an empty row", "My list,\n\nanimal,hint\ncat,a\n,\ndog,b\nfig,c"],
  ["a header that names the column", "id,clue,Word\n1,purrs,cat\n2,,dog\n3,sweet,fig\n4,gone,"],
  ["any header over numbers", "mot;nombre\ncat;3\ndog;2\nfig;1"],
  ["capitals with clues", "word,clue\nCAT,it purrs\nDOG,it barks\nFIG,a fruit"],
  ["one line", '\ncat, dog,"fig", cat\'s,\n'],
  ["a plain list with odd lines", "cat\nand/or\ndog\nroute 66\nfig\nwell, well"],
])("plays the words of %s", (_, text) => {
  expect(read(text)._unsafeUnwrap().words).toEqual(["cat", "dog", "fig"]);
});

test.each(["word 12\ncat 3", "word,12\ncat,3", "word,\ncat,", "word,a unit of speech\ncat,a pet"])(
  "the first line of %j is no header",
  (text) => {
    expect(read(text)._unsafeUnwrap()).toMatchObject({ words: ["word", "cat"], warnings: [] });
  },
);

test("says how many lines are left out and why, and quotes one", () => {
  const { warnings } = read("6\ncat/S\ncat's\n\ncafé/S\nParis/M\nR&D\ncat")._unsafeUnwrap();
  expect(warnings.map(describeProblem)).toEqual([
    'list:1: left out 1 line, "6": a header is no word',
    `list:3: left out 2 lines, such as "cat's": a word is letters only (a-z and A-Z)`,
    'list:5: left out 1 line, "café/S": a word has no accented letters, only a-z and A-Z',
    'list:6: left out 1 line, "Paris/M": a capital marks a name. Add -n to allow names',
  ]);
});

test("one odd line doesn't set a layout", () => {
  expect(read("banana\nand/or")._unsafeUnwrap().words).toEqual(["banana"]);
});

test("says so if rows of words may have been meant as one list", () => {
  expect(read("cat, dog, fig,\nhen, owl")._unsafeUnwrap()).toMatchObject({
    words: ["cat", "hen"],
    warnings: [{ message: expect.stringContaining("only the first word of each line") }],
  });
});

test("a line that is a bare word is played, whatever is around it", () => {
  const line = fc.constantFrom(
    "word",
    "cat",
    "7",
    "dog/S",
    "clue,word",
    "1,fig",
    "x\ty",
    "",
    ",",
    '"',
  );
  const keepsBareWords = fc.property(fc.array(line), (lines) => {
    const words = read(lines.join("\n"))
      .map((list) => list.words)
      .unwrapOr([]);
    expect(words).toEqual(expect.arrayContaining(lines.filter((each) => /^[a-z]+$/.test(each))));
  });
  fc.assert(keepsBareWords, { seed: 1, numRuns: 1000 });
});

test.each([
  ["\n \n", /^list: no usable word: the word list is empty/],
  ["Paris\nRome\nit's", /no usable word: at line 1.*"Paris".*-n/],
  ["\nice cream\nR&D", /no usable word: at line 2.*"ice cream".*letters only/],
  ["a".repeat(1001), /at most 1000 letters/],
])("refuses list %# with the cause", (text, cause) => {
  expect(describeProblem(read(text)._unsafeUnwrapErr()[0])).toMatch(cause);
});
