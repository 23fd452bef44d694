import { scenario } from "@ludolog/core";
import { describe, test } from "vitest";
import fallout from "./fallout/index.ts";
import career from "./hangman-career/index.ts";
import classic from "./hangman-classic/index.ts";
import rps from "./rps/index.ts";

const careerWith = (file) => scenario(career, { file }).given("Dee", "1990-12-25");
const classicWith = (file) => scenario(classic, { file });
const HELP = "Show this help.";

test.each([
  ["rps", () => scenario(rps)],
  ["fallout", () => scenario(fallout)],
  ["hangman-classic", () => classicWith("banana")],
  ["hangman-career", () => careerWith("banana")],
  ["hangman-career between words", () => careerWith("milk").given("milk")],
])("%s takes quit, exit and help for commands", (_, start) => {
  start().when("HELP").thenShows(HELP).when("quit").thenShows("Goodbye");
  start().when("Exit").thenShows("Goodbye");
});

describe.each([
  ["hangman-classic", classicWith, "You win!"],
  ["hangman-career", careerWith, "is correct"],
])("in %s, with a word of four letters, help", (_, start, praise) => {
  test("may be the word", () => {
    start("help").when("help").thenShows(praise);
  });

  test("is a wrong guess once, and then the command", () => {
    const guessed = start("milk").when("help").thenShows("For the command, type :help.");
    guessed.when("help").thenShows(HELP);
  });

  test.each(["m", "e"])("is the command once %s rules it out", (letter) => {
    start("milk").given(letter).when("help").thenShows(HELP);
  });
});

test("quit is nobody's name", () => {
  scenario(career).when("quit").thenEvents({ type: "NameRefused", reason: "command" });
});
