import { scenario } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import { solverPuzzle } from "../../../../../bench/worlds.ts";
import adventure from "../index.ts";
import { loadWorld, walkthrough, worldFile } from "../tools.ts";
import { MILL } from "../worlds/mill.test-world.ts";

const solve = (text, { seed = 0, budget = 20_000 } = {}) =>
  walkthrough(loadWorld({ name: "w", text })._unsafeUnwrap(), seed, budget).match(
    (commands) => commands,
    (reason) => reason,
  );

function expectWin(file, settings = {}) {
  const commands = solve(file, settings);
  expect(commands, file).toBeInstanceOf(Array);
  const played = scenario(adventure, { file, seed: settings.seed }).given(...commands);
  expect(played.state.ending, `${file}\n${commands}`).toBe("win");
  return commands;
}

test("the mill's walkthrough is as short as can be", () => {
  expect(expectWin(MILL)).toEqual([
    ...["north", "take iron key", "south", "unlock oak hatch with iron key", "open oak hatch"],
    ...["down", "take brass lamp", "up", "whistle"],
  ]);
});

test.each([1, 2, 3])("the built-in worlds are won with seed %d", (seed) => {
  for (const file of Object.values(worldFile.builtIn)) expectWin(file, { seed, budget: 40_000 });
});

test("80 rooms and 12 objects, with things to put down, need few states", () => {
  const { rooms, things } = loadWorld({ name: "w", text: solverPuzzle() })._unsafeUnwrap();
  expect([rooms.size, things.size]).toEqual([80, 12]);
  expect(expectWin(solverPuzzle(), { budget: 5000 }).join()).toMatch(/drop \w+ lodestone/);
});

test("things are ferried one by one through a gate whose pass must go back each time", () => {
  const commands = expectWin(`
title: T
start: a
carry: 2
rooms:
  a: {name: A, exits: {east: {to: b, needs: pass}}}
  b: {name: B, exits: {west: a, east: c}}
  c: {name: C, exits: {west: b, up: {to: end, needs: [urn, orb]}}}
  end: {name: E, ends: win}
objects: {pass: {name: pass, in: a}, urn: {name: urn, in: a}, orb: {name: orb, in: a}}`);
  expect(commands.filter((command) => command.startsWith("drop"))).toHaveLength(2);
});

test("things of the same name are told apart, and an exit may be any word", () => {
  const commands = expectWin(`
title: T
start: a
carry: 1
rooms:
  a: {name: A, exits: {help: {to: b, needs: real}}}
  b: {name: B, exits: {again: c}}
  c: {name: C, ends: win}
objects: {fake: {name: key, in: a}, real: {name: key, in: a}}`);
  expect(commands).toEqual(["take second key", "go help", "again"]);
});

test("running out of budget is not called unwinnable, nor the other way round", () => {
  expect(solve(MILL, { budget: 3 })).toBe("outOfBudget");
  expect(solve(MILL.replace("in: loft, weight", "in: cellar, weight"), { budget: 1 })).toBe(
    "unwinnable",
  );
  const tooHeavy = MILL.replace("needs: lamp", "needs: [lamp, key]").replace(
    "carry: 10",
    "carry: 1",
  );
  expect(solve(tooHeavy)).toBe("unwinnable");
  expect(solve(tooHeavy.replace("wanders:", "attacks: 0.1, wanders:"))).toBe("unwinnable");
});

test("what can't be brought through a gap is proved so without a search", () => {
  const gap = solverPuzzle().replace("needs: stone2}", "needs: stone2}, {to: r48, needs: relic}");
  expect(solve(gap, { budget: 1 })).toBe("unwinnable");
});

test("a win may depend on a thief", () => {
  const world = (steals) => `
title: T
start: a
rooms:
  a: {name: A, exits: {out: {to: end, needs: gem}}}
  vault: {name: V, exits: {down: a}}
  end: {name: E, ends: win}
objects: {gem: {name: gem, in: vault}}
monsters: {m: {name: magpie, in: vault, wanders: 0.5, steals: ${steals}}}`;
  expect(expectWin(world(1))).toContain("take gem");
  expect(solve(world(0))).toBe("unwinnable");
});

describe("?", () => {
  test("following it wins, even with other moves in between", () => {
    let scene = scenario(adventure, { seed: 7, file: "worlds/skerry@1" });
    for (let step = 0; step < 400 && scene.state.ending === undefined; step++) {
      const hinted = scene.given(...(step % 25 === 3 ? ["i"] : [])).when("?");
      scene = hinted.when(hinted.output[0].replace("Try: ", ""));
    }
    scene.thenShows("You win");
  });

  test("it takes no turn, and says when the game can no longer be won", () => {
    const start = scenario(adventure, { file: MILL.replace("then: yard", "exits: {}") });
    expect(start.when("?").thenShows("Try: north").state.moves).toBe(0);
    start.given("?", "whistle").when("?").thenShows("can no longer be won");
  });
});
