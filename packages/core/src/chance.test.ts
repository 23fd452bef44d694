import { expect, test } from "vitest";
import { chanceFrom } from "./chance.ts";

// Worked out with a separate implementation. Stored logs depend on them: never change these.
test.each([
  [0, "word 1", [1897741572, 3059277968, 4243258517]],
  [7, "word 3", [629906849, 761502749, 137072757]],
  [2 ** 53 - 1, "the rat, move 12", [4294071907, 3409659920, 2962991317]],
])("seed %d rolls the pinned numbers for %j", (seed, name, rolls) => {
  const dice = chanceFrom(seed)(name);
  expect(rolls.map(() => dice.below(2 ** 32))).toEqual(rolls);
});

test("each kind of roll follows from those numbers in a fixed way", () => {
  const dice = () => chanceFrom(7)("word 3");
  expect(dice().below(10)).toBe(9);
  expect(dice().fraction()).toBe(629906849 / 2 ** 32);
  expect(dice().pick([..."abcdefghij"])).toBe("j");
  // The places rolled are 0 of 1, 1 of 2, and 0 of 3.
  expect(dice().shuffle(["a", "b", "c"])).toEqual(["c", "b", "a"]);
});

test("a roll that would favour small results is thrown away", () => {
  expect(chanceFrom(2 ** 53 - 1)("the rat, move 12").below(3_500_000_000)).toBe(3409659920);
});

test.each([
  ["neighbouring seeds", (index) => chanceFrom(index)("throw")],
  ["neighbouring names", (index) => chanceFrom(1)(`throw ${index}`)],
])("%s give even and unrelated first rolls", (_, diceFor) => {
  const pairs = Array(9).fill(0);
  for (let index = 0; index < 18_000; index += 2) {
    pairs[diceFor(index).below(3) * 3 + diceFor(index + 1).below(3)]++;
  }
  const chiSquared = pairs.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile for eight degrees of freedom.
  expect(chiSquared).toBeLessThan(26.12);
});

test("picking from nothing is an error, not undefined", () => {
  expect(() => chanceFrom(0)("x").pick([])).toThrow(RangeError);
});
