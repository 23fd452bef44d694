import { scenario } from "@ludolog/core";
import { expect, test } from "vitest";
import fallout from "./index.ts";

const WORDS = ["PRESTIGE", "MARRIAGE", "CARRIAGE", "PRESSURE", "PRACTICE", "SHORTAGE"];
const RUNS = ["(%)", "[$&]", "{!!}", "<;>", "(%)"];

function dealt(blocks, password, seed = 0) {
  const dump = Array.from({ length: 40 }, (_, index) => (blocks[index] ?? "").padEnd(30, "#"));
  const board = { type: "BoardDealt", number: 1, dump, password, attemptsLeft: 4 };
  return scenario(fallout, { seed }).given(board);
}

const prestige = (seed) => dealt([...WORDS, ...RUNS, "(", ")"], "PRESTIGE", seed);
const screen = (game) => game.when("").output.slice(0, 20).join("\n");

test("a wrong word is denied with its likeness", () => {
  prestige()
    .when("Marriage")
    .thenEvents({ type: "WordDenied", word: "MARRIAGE", likeness: 2, attemptsLeft: 3 })
    .thenShows("0x9380", "Access denied", "Tried: MARRIAGE 2", "3 attempts left");
});

test("the password grants access, also at the last attempt", () => {
  prestige()
    .given("marriage", "carriage", "pressure")
    .when("prestige")
    .thenShows("Access granted", "Terminal 2, 4 attempts left")
    .when("!")
    .thenShows("got into 1 terminal and were locked out of 0");
});

test("the fourth miss locks out", () => {
  prestige()
    .given("marriage", "carriage", "pressure")
    .when("practice")
    .thenShows("likeness 5", "Locked out. The password was PRESTIGE.", "Terminal 2");
});

test.each([
  ["elephant", "not on the screen"],
  ["prestig", "not on the screen"],
  ["__proto__", "not on the screen"],
  ["marriage", "already tried MARRIAGE (likeness 2)"],
  ["(%", "not a bracket run"],
  ["(%]", "not a bracket run"],
  ["[?]", "not a bracket run"],
  [`(${"#".repeat(29)})`, "not a bracket run"],
])("%j costs nothing", (input, reason) => {
  const before = prestige().given("marriage");
  expect(before.when(input).thenShows(reason).state).toBe(before.state);
});

test("brackets around letters are no run", () => {
  dealt(["<PRESTIGE>"], "PRESTIGE").when("<PRESTIGE>").thenShows("not a bracket run");
});

test("with full attempts each run removes a dud, and can't be used again", () => {
  const game = prestige().given(...RUNS);
  expect(screen(game).match(/[A-Z]{8}/g)).toEqual(["PRESTIGE"]);
  game.when("(%)").thenShows("not a bracket run");
});

test("a removed dud is no longer on the screen", () => {
  const game = prestige().when("<;>");
  game.when(game.events[0].word).thenShows("not on the screen", "4 attempts left");
});

test("after a miss, just one of the runs restores the attempts", () => {
  for (let seed = 0; seed < 20; seed++) {
    let game = prestige(seed).given("marriage");
    let restorations = 0;
    for (const run of RUNS) {
      game = game.when(run);
      if (game.events[0].type !== "AttemptsRestored") continue;
      restorations++;
      game.thenShows("Attempts restored", "4 attempts left");
      game = game.given({ type: "WordDenied", word: "MARRIAGE", likeness: 2, attemptsLeft: 3 });
    }
    expect(restorations).toBe(1);
  }
});

test("history tells a password only once its board has ended", () => {
  const game = prestige().given("marriage", "?");
  expect(game.when("*").thenShows("MARRIAGE: likeness 2").output.join()).not.toContain("PRESTIGE");
  const next = game.given("prestige").when("*").thenShows("The password was PRESTIGE.");
  expect(next.output.at(-2)).toBe("Terminal 2: in play.");
});

test("every move fits a window of 80 by 24, with a row to type in", () => {
  let game = prestige();
  for (const move of ["<;>", "marriage", "carriage", "pressure", "practice", ":undo", "prestige"]) {
    game = game.when(move);
    expect(game.output.length).toBeLessThan(24);
    for (const line of game.output) expect(line.length).toBeLessThanOrEqual(80);
  }
});

test("the next board doesn't depend on how the first went", () => {
  const start = scenario(fallout, { seed: 5 });
  const { password } = start.state.board;
  const duds = screen(start)
    .match(/[A-Z]{8}/g)
    .filter((word) => word !== password);
  expect(start.given(...duds.slice(0, 4)).state.board).toEqual(start.given(password).state.board);
});

// With two attempts left, a wrong guess among these three leaves the other two tied.
const TIED = ["AABBCC", "DDEEFF", "GGHHII", "YYYYYY", "ZZZZZZ"];

test("a hint names a word that is ruled out, when only that makes winning sure", () => {
  dealt([...TIED, "AAEYZZ"], "GGHHII")
    .given("yyyyyy", "zzzzzz")
    .when(":hint")
    .thenShows("Try AAEYZZ. It is ruled out", "sure win");
});

test("a hint owns up to a gamble, and points to a bracket run", () => {
  dealt([...TIED, "{%}"], "GGHHII")
    .given("yyyyyy", "zzzzzz")
    .when(":hint")
    .thenShows("your chance of winning is 2 in 3", "may help first: {%}");
});
