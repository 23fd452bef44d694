import { reportOf, scenario } from "@ludolog/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import ratrace from "./index.ts";
import { readMaze } from "./read-maze.ts";

const generated = (generate, seed = 0) => scenario(ratrace, { seed, options: { generate } });

test("a generated maze has the size asked for, odd or even, and is a sound maze file", () => {
  const side = fc.integer({ min: 5, max: 30 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const { session, state } = generated(`${width}x${height}`, seed);
      const text = reportOf(session);
      expect(text).toMatch(new RegExp(`^(.{${width}}\n){${height}}$`));
      expect(readMaze({ name: "m", text, builtIn: false })._unsafeUnwrap()).toEqual(
        state.generated,
      );
      expect(state.sproutsLeft % 2).toBe(1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the seed decides the maze", () => {
  const [one, again, other] = [1, 1, 2].map((seed) => generated("21x11", seed).events);
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test("following the cheat finishes a generated maze", () => {
  let race = generated("31X16", 3);
  const sprouts = race.state.sproutsLeft;
  for (let asked = 0; asked < sprouts; asked++) {
    race = race.when(/Jen is .*: (\w+)/.exec(race.when("?").output.join("\n"))[1]);
  }
  race.thenShows(`Jen ate ${sprouts} sprouts and Steve ate 0 sprouts.`);
});

test.each(["4x9", "9x2001", "9", "9x", "-9x9", "9.5x9", "1e2x9"])("%s is refused", (size) => {
  expect(() => generated(size)).toThrow("must be a width and a height from 5 to 2000");
});

test.each(["#####\n#J@S#\n#####", "mazes/pantry@1"])("it is refused together with -f", (file) => {
  expect(() => scenario(ratrace, { file, options: { generate: "9x9" } })).toThrow(
    "can't be used with -f",
  );
});
