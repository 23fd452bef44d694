import { scenario } from "@ludolog/core";
import { expect, test } from "vitest";
import hangman from "./index.ts";

const banana = (options = {}) => scenario(hangman, { file: "banana", options });

test("the welcome names the game, the seed and the list", () => {
  scenario(hangman, { seed: 42, file: "fig\nbanana\nParis" }).thenShows(
    "Hangman",
    "Seed: 42",
    "test-file (2 words; the longest has 6 letters)",
    "Add -n to allow the 1 capitalised name",
  );
});

test("only the first character of a line counts, in either case", () => {
  banana()
    .when("  Apple")
    .thenEvents({ type: "LetterRevealed", letter: "a", places: [1] });
  banana().when("?x").thenShows("The secret word is banana.");
  banana().when("**").thenShows("Word number : 1");
  banana().when("$100").thenShows("Save to which file?");
  banana().when("!bye").thenShows("Goodbye.");
});

test.each([
  ["", "The line was empty"],
  ["7", '"7" is not a letter'],
  ["e\u0301", '"é" is not a letter'],
  ["😀", '"😀" is not a letter'],
  ["Z", "Z is no longer available"],
])("%j is explained and costs nothing", (input, reason) => {
  const before = banana().given("z");
  expect(before.when(input).thenShows(reason).state).toBe(before.state);
});

test.each([
  [0, 1],
  [10, 11],
  [12, 13],
])("with %d wrong guesses permitted, miss %d loses", (guesses, losing) => {
  const misses = [..."cdefghijklmopqrs"].slice(0, losing);
  const last = misses.pop();
  const before = banana({ guesses }).given(...misses);
  expect(before.state.round).toMatchObject({ number: 1, missesLeft: 0 });
  before.when(last).thenShows("You lose. The word was banana.", "Word 2 has 6 letters.");
});

test("--reveal-all uncovers every occurrence and uses the letter up", () => {
  banana({ revealAll: true })
    .when("a")
    .thenShows("-a-a-a", "-BCDEFGHIJKLMNOPQRSTUVWXYZ", "10 wrong guesses left")
    .when("a")
    .thenShows("A is no longer available", "10 wrong guesses left");
});

test("a seed's next word doesn't depend on how the first went, or on undo", () => {
  const start = scenario(hangman, { seed: 3, options: { guesses: 0 } });
  const { word } = start.state.round;
  const miss = [..."qzxj"].find((letter) => !word.includes(letter));
  const second = start.given(...word).state.round;
  expect(second.number).toBe(2);
  expect(start.given(miss).state.round).toEqual(second);
  expect(start.given(miss, ":undo", miss).state.round).toEqual(second);
});

test("a hint is the same whichever of the fitting words is the secret", () => {
  const hints = [0, 1, 2, 3, 4, 5].map((seed) =>
    scenario(hangman, { seed, file: "cat\ncot\ndug" }).when(":hint"),
  );
  expect(new Set(hints.map(({ state }) => state.round.word)).size).toBeGreaterThan(1);
  for (const hint of hints) hint.thenShows("Try C. It would hit in 2 of the 3 words");
});
