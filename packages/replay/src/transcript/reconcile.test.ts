import fc from "fast-check";
import { expect, test } from "vitest";
import { outputMatches } from "./match.ts";
import { reconcile } from "./reconcile.ts";

const textsOf = (edits, left) => edits.filter(({ type }) => type !== left).map(({ text }) => text);
const updated = (patterns, output) => textsOf(reconcile(patterns, output), "remove");
const lost = (patterns, output) =>
  reconcile(patterns, output).flatMap(({ text, losesCheck }) => (losesCheck ? [text] : []));
const lines = (text) => text.split("|");

const somePatterns = fc.array(
  fc.constantFrom("a", "b", "ab", "", "...", "...", "a[..]", "[..]b", "[..]", "\\..."),
);
const someOutput = fc.array(fc.constantFrom("a", "b", "ab", "", "...", "> a"));
const forAll = (check) =>
  fc.assert(fc.property(somePatterns, someOutput, check), { seed: 1, numRuns: 5000 });

test("reconciled lines always match, and keep every ...", () => {
  forAll((patterns, output) => {
    const edits = reconcile(patterns, output);
    expect(textsOf(edits, "add")).toEqual(patterns);
    expect(outputMatches(textsOf(edits, "remove"), output)).toBe(true);
    expect(edits.filter(({ type }) => type === "remove").map(({ text }) => text)).not.toContain(
      "...",
    );
  });
});

test("lines that match are left as they are", () => {
  forAll((patterns, output) => {
    if (outputMatches(patterns, output)) expect(updated(patterns, output)).toEqual(patterns);
  });
});

test.each([
  ["...|Score: 3|...", "Well done.|Score: 4|Your move?", "...|Score: 4|..."],
  [
    "...|Round 2 [..]|...",
    "Well done.|Round 3 of 5: r, p or s?|Go.",
    "...|Round 3 of 5: r, p or s?|...",
  ],
  ["Score: 3|...", "Welcome!|Score: 4|Go.", "Welcome!|Score: 4|..."],
  ["Miss.|...", "That letter isn't there.|Go.", "That letter isn't there.|..."],
  ["...|Go.", "Miss.|Your move?", "...|Your move?"],
  ["One|BONUS|Two", "One|Two", "One|Two"],
  ["Old|[..]", "New|12:30", "New|[..]"],
  ["...||Score: 3|...", "One||Two||Score: 4|Go.", "...||Score: 4|..."],
  ["Old|...|A|B|...", "New|A|x|B|A|B|y", "New|...|A|B|..."],
])("%j against %j becomes %j", (patterns, output, result) => {
  expect(updated(lines(patterns), lines(output))).toEqual(lines(result));
  expect(lost(lines(patterns), lines(output))).toEqual([]);
});

test.each([
  ["...|You win!|...|BONUS|...|Round [..]", "You win!|Round 2"],
  ["...|BONUS|...", "You win!|Round 2"],
  ["...|You win!|BONUS|...", "You win!|Round 2"],
  ["...||BONUS|...", "You win!||Round 2"],
  ["You win!|BONUS|...|Round 2", "You win!|Round 2"],
  ["You win!|BONUS|...", "You win!||Round 2"],
])("%j against %j would lose a check", (patterns, output) => {
  expect(lost(lines(patterns), lines(output))).toEqual(["BONUS"]);
});

test.each([
  [
    "every other line has changed",
    (n) => (n % 2 ? `Old ${n}` : `Row ${n}: [..]`),
    (n) => n % 2 === 0,
  ],
  ["one line has changed", (n) => (n === 9 ? "Old" : "Row [..]"), (n) => n !== 9],
])("wildcards stay in a long reply where %s", (_, patternFor, stays) => {
  const output = Array.from({ length: 6000 }, (_, n) => (stays(n) ? `Row ${n}: dust` : "New"));
  const patterns = output.map((_, n) => patternFor(n));
  expect(updated(patterns, output)).toEqual(patterns.map((own, n) => (stays(n) ? own : "New")));
});

test("a wildcard stays after thousands of lines that ... passes over", () => {
  const output = ["Score: 4", ...Array(5000).fill("wall"), "Time: 12:30", "Go."];
  const rest = ["...", "Time: [..]", "..."];
  expect(updated(["Score: 3", ...rest], output)).toEqual(["Score: 4", ...rest]);
});
