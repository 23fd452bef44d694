import { scenario } from "ludolog/plugin";
import { test } from "vitest";
import game from "./game.ts";

const thinkingOf = (secret: number) =>
  scenario(game).given({ type: "NumberChosen", secret, most: 50 });

test("a miss narrows the range", () => {
  thinkingOf(20)
    .given("10")
    .when("30")
    .thenEvents({ type: "GuessMissed", guess: 30, answer: "lower" })
    .thenShows("It is lower than 30.", "Guess from 11 to 29.");
});

test("a hit goes into the history, and the next number starts", () => {
  thinkingOf(20).when("20").thenShows("Yes!", "Guess from 1 to 50.").when("*").thenShows(": 20");
});

test("anything else is refused", () => {
  thinkingOf(20).when("51").thenEvents({ type: "GuessRefused" });
});
