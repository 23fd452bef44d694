import { chanceFrom, scenario } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import { solverPuzzle } from "../../../../../bench/worlds.ts";
import adventure, { loadWorld, walkthrough, worldFile } from "../index.ts";
import { play } from "../rules/deeds.ts";
import { Draft } from "../rules/draft.ts";
import { isLit, openingOf, placeOf, woundsOf } from "../state.ts";
import { MILL } from "../worlds/mill.test-world.ts";
import { everyDeed } from "./options.ts";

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
  for (const file of Object.values(worldFile.builtIn)) expectWin(file, { seed });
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
    let scene = scenario(adventure, { seed: 7 });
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

/** A small world with every kind of obstacle, at random. */
function randomWorld(seed, hasMeddlers) {
  const dice = chanceFrom(seed)("world");
  const maybe = (odds, fields) => (dice.fraction() < odds ? fields : {});
  const [rooms, objects] = [
    ["a", "b", "c", "d"],
    ["box", "lamp", "gem"],
  ];
  const choice = (targets) => ({
    to: dice.pick(targets),
    ...maybe(0.4, { needs: dice.pick(objects) }),
    ...maybe(0.2, { door: "gate" }),
    ...maybe(0.15, { carry: dice.below(3) }),
  });
  const exit = (targets) => [...(dice.below(3) === 0 ? [choice(rooms)] : []), choice(targets)];
  const room = (id) => ({
    name: id,
    exits: { north: exit(rooms), south: exit(id === "d" ? ["end"] : rooms) },
    ...maybe(0.25, { dark: true }),
    // biome-ignore lint/suspicious/noThenProperty: It is the world file's field.
    ...maybe(id === "b" ? 0.3 : 0, { then: [choice(["c", "d"])] }),
  });
  const object = (name, places) => ({ name, in: dice.pick(places), weight: 1 + dice.below(2) });
  const habits = {
    ...maybe(0.6, { wanders: 0.6 }),
    ...maybe(0.6, { steals: 0.6 }),
    ...maybe(0.4, { attacks: 0.7 }),
  };
  const state = () => dice.pick(["open", "closed", "locked"]);
  return JSON.stringify({
    title: "T",
    start: "a",
    health: 2,
    ...maybe(0.6, { carry: 1 + dice.below(4) }),
    rooms: {
      ...Object.fromEntries(rooms.map((id) => [id, room(id)])),
      end: { name: "E", ends: "win" },
    },
    doors: { gate: { name: "gate", state: state(), key: dice.pick(objects) } },
    objects: {
      box: { ...object("box", rooms), state: state(), key: "lamp", ...maybe(0.3, { fixed: true }) },
      lamp: { ...object("lamp", [...rooms, "box"]), light: dice.pick(["on", "off"]) },
      gem: { ...object("gem", [...rooms, "box", "imp"]), damage: 2 },
    },
    monsters: {
      imp: {
        name: "imp",
        in: dice.pick(rooms),
        armour: dice.below(3),
        ...maybe(0.5, { guards: "south" }),
        ...maybe(0.5, { wants: "lamp" }),
        ...(hasMeddlers && habits),
      },
    },
    ...maybe(0.4, {
      goals: { g: { bring: ["gem", "lamp"], to: dice.pick([...rooms, "box"]), ends: "win" } },
    }),
  });
}

/** Tries everything, with none of the solver's reasoning about what matters. */
function bruteForceWins(file, mostMoves) {
  const { state: first, session } = scenario(adventure, { file });
  const { content: world } = session.context;
  const seen = new Set();
  const states = [first];
  for (const state of states) {
    if (state.ending === "win") return true;
    if (state.ending === "lose" || state.moves === mostMoves) continue;
    for (const deed of everyDeed({ world, state })) {
      const next = new Draft(state, session.context);
      play(next, deed);
      const { room, health, ending, moves } = next.state;
      const things = [...world.things.keys()].map((id) =>
        [placeOf, openingOf, isLit].map((of) => of(next, id)),
      );
      const key = [
        room,
        health,
        ending,
        mostMoves && moves,
        things,
        woundsOf(next, "monster:imp"),
      ].join();
      if (!seen.has(key)) states.push(next.state);
      seen.add(key);
    }
  }
  return false;
}

const WORLDS = 150;

test("the verdict on random worlds agrees with brute force", () => {
  const verdicts = Array.from({ length: WORLDS }, (_, seed) => {
    const file = randomWorld(seed, false);
    const wins = bruteForceWins(file);
    if (wins) expectWin(file);
    else expect(solve(file), file).toBe("unwinnable");
    return wins;
  });
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(WORLDS / 10);
  expect(verdicts.filter((wins) => !wins).length).toBeGreaterThan(WORLDS / 10);
});

test("with monsters that meddle, a world called unwinnable has no short win", () => {
  const verdicts = Array.from({ length: WORLDS / 2 }, (_, seed) => {
    const file = randomWorld(seed, true);
    const verdict = solve(file, { budget: 2000 });
    if (verdict === "unwinnable") expect(bruteForceWins(file, 12), file).toBe(false);
    else if (verdict !== "outOfBudget") expectWin(file);
    return verdict;
  });
  expect(verdicts).toContain("unwinnable");
});
