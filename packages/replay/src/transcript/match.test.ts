import fc from "fast-check";
import { expect, test } from "vitest";
import { lineMatches, outputMatches } from "./match.ts";
import { escapedOutput } from "./syntax.ts";

test.each([
  ["You chose [..].", "You chose rock.", true],
  ["[..]", "", true],
  ["Guessed: [..]", "Guessed:", true],
  ["a[..]a", "a", false],
  ["[..]b[..]a[..]", "ab", false],
  ["a.c", "abc", false],
  ["\\[..]", "x", false],
  ["\\...", "...", true],
])("%j against %j is %s", (pattern, line, matches) => {
  expect(lineMatches(pattern, line)).toBe(matches);
});

const patterns = fc.array(fc.constantFrom("a", "b", "ab", "", "...", "a[..]", "[..]b"), {
  maxLength: 6,
});
const output = fc.array(fc.constantFrom("a", "b", "ab", "", "...", "> a"), { maxLength: 6 });
const forAll = (check) =>
  fc.assert(fc.property(patterns, output, check), { seed: 1, numRuns: 3000 });

test("matching agrees with a regular expression", () => {
  forAll((expected, lines) => {
    const source = expected.map((p) => (p === "..." ? "(.*\n)*" : `${p.replace("[..]", ".*")}\n`));
    const text = lines.map((line) => `${line}\n`).join("");
    expect(outputMatches(expected, lines)).toBe(new RegExp(`^${source.join("")}$`).test(text));
  });
});

test("patterns that would send a backtracking matcher exponential are just answered", () => {
  expect(lineMatches(`${"a[..]".repeat(200)}b[..]`, "a".repeat(5000))).toBe(false);
  const many = [...Array(200).fill(["...", "a"]).flat(), "...", "b", "..."];
  expect(outputMatches(many, Array(5000).fill("a"))).toBe(false);
});

test.each(["...", "> a", "$ cat x", "@ tick", "-- a --", "\\n", "a[..]", "```"])(
  "the output %j is escaped",
  (line) => {
    expect(escapedOutput(line)).toBe(`\\${line}`);
  },
);
