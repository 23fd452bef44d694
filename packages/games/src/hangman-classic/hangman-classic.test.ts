import { scenario } from "@ludolog/core";
import { expect, test } from "vitest";
import classic from "./index.ts";

const banana = (options = {}) => scenario(classic, { file: "banana", options });

test("a hit reveals every occurrence", () => {
  banana()
    .thenShows("0 of 8 pieces", "_ _ _ _ _ _")
    .when("A")
    .thenEvents({ type: "LetterRevealed", letter: "a", places: [1, 3, 5] })
    .thenShows("0 of 8 pieces", "_ a _ a _ a");
});

test.each([
  ["a", "already tried A"],
  ["Z", "already tried Z"],
  ["", "Type one letter"],
  ["7", "Type one letter"],
  ["é", "Type one letter"],
  ["ban", "rules that word out"],
  ["orange", "rules that word out"],
  ["zapata", "rules that word out"],
])("%j is explained and costs nothing", (input, reason) => {
  const before = banana().given("a", "z");
  expect(before.when(input).thenShows(reason, "1 of 8 pieces").state).toBe(before.state);
});

test.each([
  [{}, 8],
  [{ pieces: 1 }, 1],
  [{ pieces: 20 }, 20],
])("with %j, miss %d loses", (options, losing) => {
  const misses = [..."cdefghijklmopqrstuvw"].slice(0, losing);
  const last = misses.pop();
  const before = banana(options).given(...misses);
  expect(before.state.lost).toBe(0);
  before
    .when(last)
    .thenShows("/ \\", `${losing} of ${losing}`, "You lose. The word was banana.", "Word 2")
    .when("!")
    .thenShows("You won 0 words and lost 1.");
});

test("a word can be won with one piece to spare", () => {
  banana({ pieces: 2 }).given("z", "b", "a").when("n").thenShows("You win!", "0 of 2 pieces");
});

test("history tells a word only once it has ended", () => {
  const game = banana({ pieces: 1 }).given("a");
  expect(game.when("*").output.join()).not.toContain("banana");
  game.given("z").when("*").thenShows("Word 1: banana, lost", "Word 2: _ _ _ _ _ _, in play");
});

test("a hint knows that a hit has shown every occurrence", () => {
  scenario(classic, { file: "cat\nbaa\naab\ncab\nmap" })
    .given({ type: "WordChosen", number: 1, word: "map", losingPieces: 8 }, "a")
    .when(":hint")
    .thenEvents({ type: "LetterHinted", letter: "c", fitting: 3, hits: 2 });
});

test("the right whole word wins", () => {
  banana()
    .given("a")
    .when("BANANA")
    .thenShows("You win! The word was banana.", "Word 2")
    .when("*")
    .thenShows("Word 1: banana, won with 0 of 8 pieces");
});

test("a wrong word that could have been right costs a piece, once", () => {
  banana({ pieces: 3 })
    .given("z")
    .when("cabana")
    .thenShows("The word is not cabana.", "2 of 3 pieces", "Missed  : Z cabana")
    .when("cabana")
    .thenShows("That cost nothing.", "2 of 3 pieces")
    .when("orange")
    .thenShows("3 of 3 pieces", "You lose.");
});
