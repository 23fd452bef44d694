import { expect, test } from "vitest";
import { parseTranscript } from "./parse.ts";

const parse = (text) => parseTranscript(text.split("\n"));
const PLAY = "$ ludolog play rps";

test("reads commands, inputs, expectations and files", () => {
  const { entries, forbidden, files } = parse(
    `# Note\n@ never Oops\n${PLAY} -f 'a b'\n#####  \n\n@ date 2030-02-28\n>\n> x y\n-- a b --\n\\-- c --\n\\> d\n@ @\n\n`,
  )._unsafeUnwrap();
  expect(entries.map(({ action, date, expected }) => [action, date, expected])).toEqual([
    [{ type: "play", args: ["rps", "-f", "a b"] }, undefined, [{ line: 4, text: "#####" }]],
    [{ type: "input", input: "" }, "2030-02-28", []],
    [{ type: "input", input: "x y" }, "2030-02-28", []],
  ]);
  expect(forbidden).toEqual([{ line: 2, text: "Oops" }]);
  expect([...files]).toEqual([["a b", { line: 9, text: "-- c --\n> d\n@ @\n" }]]);
});

test.each([
  ["", 1, /no session/],
  ["# Only a comment", 1, /no session/],
  [`\n> r\n${PLAY}`, 2, /before any session/],
  [`Hello\n${PLAY}`, 1, /"Hello" comes before any session/],
  [`${PLAY}\n$ rm -rf x`, 2, /can't be run/],
  [`${PLAY} 'open`, 1, /never closed/],
  [`${PLAY}\n@ tock`, 2, /none of @ tick/],
  [`${PLAY}\n@ date 2026-02-30`, 2, /real YYYY-MM-DD/],
  [`${PLAY}\n@ outcome {`, 2, /valid JSON/],
  [`${PLAY}\n-- a --\n-- a --`, 3, /given twice/],
  [`${PLAY}\n-- a --\nword\n> z`, 4, /"> z" would be part of the file a/],
  [`${PLAY}\n-- a --\n@ never Yes`, 3, /would be part of the file a/],
  [`${PLAY}\n@ event {}`, 2, /a field or more/],
  [`${PLAY}\n@ no-event "Won"`, 2, /a field or more/],
  [`@ state {"a":1}\n${PLAY}`, 1, /before any session/],
  [`${PLAY}\n@ screen 80`, 2, /such as 80x24/],
  [`${PLAY}\n@ record 1`, 2, /above the input/],
])("refuses %j at line %d", (text, line, message) => {
  expect(parse(text)._unsafeUnwrapErr()).toEqual({ line, message: expect.stringMatching(message) });
});
