import { scenario } from "@ludolog/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import fallout from "./index.ts";

// These tests read only the screen, and share no code with the game's own reasoning.
const rowsOf = (game) => game.when("").output.slice(0, 20);
const wordsOn = (game) => rowsOf(game).flatMap((row) => row.match(/[A-Z]{6,}/g) ?? []);
const runsOn = (game) =>
  rowsOf(game).flatMap((row) => row.match(/\([^ ]*\)|\[[^ ]*\]|\{[^ ]*\}|<[^ ]*>/g) ?? []);
const alike = (a, b) => [...a].filter((letter, place) => letter === b[place]).length;
const boards = (count, settings) =>
  Array.from({ length: count }, (_, seed) => scenario(fallout, { ...settings, seed }));

function canAlwaysWin(words, attempts) {
  const winsWith = (guess) => (password) => {
    if (guess === password) return true;
    const left = words.filter((word) => alike(word, guess) === alike(password, guess));
    return canAlwaysWin(left, attempts - 1);
  };
  return attempts > 0 && words.some((guess) => words.every(winsWith(guess)));
}

const withPassword = (game, password) => game.given({ ...game.events[0], password });
const hintOf = (game) => game.when(":hint").events[0];

function followHints(start, beforeEach = (game) => game) {
  let game = start;
  while (game.state.board.number === 1) {
    game = beforeEach(game);
    game = game.when(hintOf(game).word);
  }
  game.thenShows("Access granted");
}

test("the dump has twenty rows of two addresses and two blocks", () => {
  for (const game of boards(30)) {
    const rows = rowsOf(game).map((row) => row.split(" "));
    const addresses = rows.flatMap(([left, , right]) => [left, right]);
    expect(addresses.slice(0, 3)).toEqual(["0x9380", "0x9470", "0x9560"]);
    expect(addresses.at(-1)).toBe("0xB810");
    for (const row of rows) {
      expect(row.map((part) => part.length)).toEqual([6, 30, 6, 30]);
      expect(`${row[1]} ${row[3]}`).toMatch(/^[ -/:-@[-`{-~]*([A-Z]{8})?[ -/:-@[-`{-~]*$/);
    }
    expect(runsOn(game)).toHaveLength(5);
  }
});

describe.each([
  ["easy", 6],
  ["medium", 8],
  ["hard", 10],
  ["expert", 12],
])("%s boards", (difficulty, length) => {
  const settings = { options: { difficulty } };

  test(`have words of ${length} letters on 0.6 of the rows, and can always be won`, () => {
    let total = 0;
    for (const game of boards(200, settings)) {
      const words = wordsOn(game);
      expect(words.length).toBeGreaterThanOrEqual(6);
      expect([...new Set(words)].filter((word) => word.length === length)).toEqual(words);
      expect(words).toContain(game.when("?").events[0].password);
      expect(canAlwaysWin(words, 4)).toBe(true);
      total += words.length;
    }
    expect(total / (200 * 20)).toBeCloseTo(0.6, 1);
  });

  test("are won by following hints, which are blind to the password", () => {
    for (const game of boards(20, settings)) {
      for (const password of wordsOn(game)) {
        expect(hintOf(withPassword(game, password))).toEqual(hintOf(game));
        followHints(withPassword(game, password));
      }
    }
  });

  test("are still won by hints when bracket runs remove words along the way", () => {
    for (const game of boards(30, settings)) {
      followHints(game, (now) => now.given(...runsOn(now).slice(0, 1)));
    }
  });
});

describe("a word list", () => {
  const strangers = [..."abcdefghij"].map((letter) => letter.repeat(8));
  const six = ["prestige", "marriage", "carriage", "pressure", "practice", "shortage"];

  test("with too few words of the length is refused", () => {
    expect(() => scenario(fallout, { file: [...six.slice(1), "fig"].join("\n") })).toThrow(
      "test-file: a board needs 6 words of 8 letters, but the list has 5 usable words",
    );
  });

  test("whose likenesses tell nothing is refused", () => {
    expect(() => scenario(fallout, { file: strangers.join("\n") })).toThrow("differ too little");
  });

  test("of just six words puts them all on every board", () => {
    for (const game of boards(10, { file: six.join("\n") })) {
      expect(wordsOn(game).sort()).toEqual(six.map((word) => word.toUpperCase()).sort());
    }
  });

  test("however poor, is refused by name or gives only winnable boards", () => {
    const word = fc.oneof(fc.constantFrom(...strangers), fc.stringMatching(/^[a-z]{8}$/));
    const check = (words) => {
      const text = words.join("\n");
      const file = { name: "list", text, builtIn: false };
      const loaded = fallout.file.load([file], { difficulty: "medium", names: false });
      if (loaded.isErr()) {
        expect(loaded.error[0].file).toBe("list");
        return;
      }
      for (const game of boards(4, { file: text })) {
        expect(wordsOn(game).length).toBeGreaterThanOrEqual(6);
        expect(canAlwaysWin(wordsOn(game), 4)).toBe(true);
      }
    };
    fc.assert(fc.property(fc.array(word, { maxLength: 20, size: "max" }), check), { seed: 1 });
  });
});
