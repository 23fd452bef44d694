import { expect, test } from "vitest";
import { hintLetter } from "./hint.ts";

test("names the letter that hits most of the words that fit", () => {
  const words = ["cat", "cot", "cut", "cup", "dog", "cats"];
  expect(hintLetter(words, { shown: "c--", guesses: "ca", misses: "a" }, "all")).toMatchObject({
    letter: "t",
    fitting: 3,
    hits: 2,
  });
});

test("knows whether a found letter can still hide", () => {
  const clues = { shown: "-a--", guesses: "a", misses: "" };
  const words = ["lava", "data", "gala", "bank", "aaah"];
  expect(hintLetter(words, clues, "first")).toMatchObject({ letter: "a", fitting: 4, hits: 3 });
  expect(hintLetter(words, clues, "all")).toMatchObject({ letter: "b", fitting: 1 });
});
