import { chanceFrom } from "@ludolog/core";
import { expect, test } from "vitest";
import { dealWord } from "./deal.ts";

const deal = (words, count, seed) =>
  Array.from({ length: count }, (_, index) => dealWord(words, index + 1, chanceFrom(seed)));

test.each([1, 2, 7, 100])("a list of %d is used up before any word comes again", (size) => {
  const words = Array.from({ length: size }, (_, index) => `w${index}`);
  const dealt = deal(words, size * 2, 5);
  expect(new Set(dealt.slice(0, size))).toEqual(new Set(words));
  expect(new Set(dealt.slice(size))).toEqual(new Set(words));
});

test("every order is about as likely", () => {
  const counts = new Map();
  for (let seed = 0; seed < 1200; seed++) {
    const order = deal(["a", "b", "c"], 3, seed).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(50);
});
