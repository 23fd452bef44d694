import { expect, test } from "vitest";
import { counter } from "../testing/counter.test-game.ts";
import { checkGame } from "./check-game.ts";

const faultsOf = (candidate) => checkGame(candidate)._unsafeUnwrapErr();

test("a whole game passes", () => {
  expect(checkGame(counter)._unsafeUnwrap()).toBe(counter);
});

test("every missing or wrong member is named at once", () => {
  const { view: _, ...rest } = counter;
  expect(
    faultsOf({ ...rest, events: {}, closing: "Bye", about: { ...rest.about, name: "../x" } }),
  ).toEqual([
    "about.name: must be lower-case letters, digits and hyphens",
    "events: Expected an Effect Schema, actual {}",
    "view: is missing",
    'closing: Expected a function, actual "Bye"',
  ]);
});

test("options may not take over Ludolog's own", () => {
  const options = {
    log: { about: "", default: false },
    size: { about: "", short: ["s"], default: false },
  };
  expect(faultsOf({ ...counter, options })).toEqual([
    "options.log: Ludolog has an option of this name",
    "options.size: -s is taken",
  ]);
});
