import { scenario } from "@ludolog/core";
import { expect, test } from "vitest";
import rps from "./index.ts";

const nextThrow = (game) => game.when("?").events[0].computer;

function facing(computer) {
  const games = Array.from({ length: 30 }, (_, seed) => scenario(rps, { seed }));
  return games.find((game) => nextThrow(game) === computer);
}

test.each([
  ["rock", "rock", "draw", "It's a draw."],
  ["rock", "paper", "loss", "The computer wins."],
  ["rock", "scissors", "win", "You win!"],
  ["paper", "rock", "win", "You win!"],
  ["paper", "paper", "draw", "It's a draw."],
  ["paper", "scissors", "loss", "The computer wins."],
  ["scissors", "rock", "loss", "The computer wins."],
  ["scissors", "paper", "win", "You win!"],
  ["scissors", "scissors", "draw", "It's a draw."],
])("%s against %s is a %s, however it is typed", (player, computer, outcome, verdict) => {
  for (const typed of [player, player[0], player.toUpperCase(), ` ${player[0].toUpperCase()} `]) {
    facing(computer)
      .when(typed)
      .thenEvents({ type: "RoundPlayed", player, computer, outcome })
      .thenShows(`You chose ${player}`, `the computer chose ${computer}`, verdict);
  }
});

test.each(["", "ro", "rp", "xx", "spock", "constructor"])("%j plays no round", (line) => {
  const before = scenario(rps);
  expect(before.when(line).thenShows("That is not a throw").state).toBe(before.state);
});

test("the computer's throws are uniform, whatever it threw before", () => {
  const pairs = {};
  let game = scenario(rps, { seed: 1 });
  let last = "rock";
  for (let round = 0; round < 9000; round++) {
    game = game.when("r");
    const [{ computer }] = game.events;
    pairs[`${last} ${computer}`] = (pairs[`${last} ${computer}`] ?? 0) + 1;
    last = computer;
  }
  expect(Object.keys(pairs)).toHaveLength(9);
  // About four standard deviations.
  for (const count of Object.values(pairs)) expect(Math.abs(count - 1000)).toBeLessThan(130);
});

test("undo takes the round back, but not the computer's throw", () => {
  for (let seed = 0; seed < 10; seed++) {
    const played = scenario(rps, { seed }).given("s").when("r");
    const undone = played.when(":undo").thenShows("Round 2");
    expect(undone.when("p").events[0].computer).toBe(played.events[0].computer);
  }
});

test.each(["x", "X", "!"])("%s tells each side's wins, and the game can be resumed", (quit) => {
  const round = (computer, outcome) => ({ type: "RoundPlayed", player: "rock", computer, outcome });
  scenario(rps)
    .given(round("scissors", "win"), round("paper", "loss"), round("scissors", "win"))
    .when(quit)
    .thenShows("You won 2 rounds and the computer won 1, with 0 draws.")
    .when({ type: "resume", rules: 1 })
    .when("r")
    .thenShows("Round 5");
});

test("history lists every round of a long session as it was told", () => {
  let game = scenario(rps);
  const told = [];
  for (let round = 1; round <= 100; round++) {
    game = game.when("rps"[round % 3]);
    told.push(`Round ${round}: ${game.output[0]}`);
  }
  expect(game.when("*").output.slice(0, 100)).toEqual(told);
});
