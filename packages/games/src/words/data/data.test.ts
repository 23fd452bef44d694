import { createHash } from "node:crypto";
import { cuss } from "cuss";
import { describe, expect, test } from "vitest";
import en from "./en-1.txt?raw";
import easy from "./graded-1/easy.txt?raw";
import hard from "./graded-1/hard.txt?raw";
import medium from "./graded-1/medium.txt?raw";

// Never update a hash: logs name these lists by version, so a change needs a new version.
const lists = [
  {
    name: "en-1",
    text: en,
    minLetters: 4,
    sha256: "403df64686db2201dd1dbd2e85c13f4ff29bf7a6a36686a7bf2149214608ac9f",
  },
  {
    name: "graded-1/easy",
    text: easy,
    minLetters: 3,
    sha256: "fc33436bee7c8cd6c297110fd06cd13aee24f3857f39dedcdd25333a246a6f6f",
  },
  {
    name: "graded-1/medium",
    text: medium,
    minLetters: 5,
    sha256: "3d9ece447a5f9796d7b4955a81e507c7d3d87ca8538cff2fdfb9619e62c49747",
  },
  {
    name: "graded-1/hard",
    text: hard,
    minLetters: 9,
    sha256: "729524863da0dbebb018bf90cfe27aa0b447194e33a65437c492387cf9b78517",
  },
];

const wordsOf = (text) => text.slice(0, -1).split("\n");

// The build takes endings off words; this adds them to terms, so the two share no mistake.
function inflect(term) {
  const stems = [term, term + term.at(-1), term.replace(/e$/, ""), term.replace(/y$/, "i")];
  const endings = ["es", "ed", "ing", "er", "ers", "est", "y", "ies", "ier", "iest"];
  return [term, `${term}s`, ...stems.flatMap((stem) => endings.map((ending) => stem + ending))];
}

const offensive = new Set(
  Object.keys(cuss)
    .filter((term) => cuss[term] > 0)
    .flatMap(inflect),
);

// Spelled like an inflection of a rated term but unrelated to it: "pud" + "ding".
const coincidences = new Set(
  `assess assessed assesses assessing babies baby cunning peer peers priced prices pricing
  pudding scatter scatters stagger staggers tardy tested testing`.split(/\s+/),
);

describe.each(lists)("$name", ({ text, minLetters, sha256 }) => {
  const words = wordsOf(text);

  test("has one lower-case word a line, sorted, without repeats", () => {
    const shape = new RegExp(`^[a-z]{${minLetters},12}$`);
    expect(text.at(-1)).toBe("\n");
    expect(words.filter((word) => !shape.test(word))).toEqual([]);
    expect(words).toEqual([...new Set(words)].sort());
  });

  test("has no term that cuss rates 1 or 2, nor an inflection of one", () => {
    expect(words.filter((word) => offensive.has(word) && !coincidences.has(word))).toEqual([]);
  });

  test("has none of the unfit words that cuss lets through", () => {
    const unfit = ["butt", "hell", "masturbation", "naked", "necrophilia", "oriental", "virgin"];
    expect(words.filter((word) => unfit.includes(word))).toEqual([]);
  });

  test("is frozen", () => {
    expect(createHash("sha256").update(text).digest("hex")).toBe(sha256);
  });
});

test("the check knows inflected forms", () => {
  for (const word of ["idiots", "damned", "abusing", "crapped", "slutty", "pixies"]) {
    expect(offensive.has(word), word).toBe(true);
  }
});

test("no word is in two levels", () => {
  const words = [easy, medium, hard].flatMap(wordsOf);
  expect(new Set(words).size).toBe(words.length);
});

test("harmless words survive", () => {
  const harmless = ["baby", "black", "butter", "class", "fairy", "hello", "price"];
  expect(wordsOf(en)).toEqual(expect.arrayContaining(harmless));
  expect(wordsOf(easy)).toEqual(expect.arrayContaining(harmless));
});

test("en-1 is small enough to load at start-up and rich in every length", () => {
  expect(en.length).toBeLessThan(110_000);
  for (let length = 4; length <= 12; length++) {
    expect(wordsOf(en).filter((word) => word.length === length).length).toBeGreaterThan(250);
  }
});
