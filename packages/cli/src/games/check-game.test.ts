import { expect, test } from "vitest";
import sound from "../../../../examples/higher-lower/game.ts";
import { checkGame } from "./check-game.ts";

const faultsOf = (candidate) => checkGame(candidate)._unsafeUnwrapErr();

test("a whole game passes", () => {
  expect(checkGame(sound)._unsafeUnwrap()).toBe(sound);
});

test("every missing or wrong member is named at once", () => {
  const { view: _, ...rest } = sound;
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
  expect(faultsOf({ ...sound, options })).toEqual([
    "options.log: Ludolog has an option of this name",
    "options.size: -s is taken",
  ]);
});

test.each([
  [{ screen: { draw: () => [], arrows: 3 } }, /^screen.arrows: /],
  [{ screen: { draw: () => [], keys: { enter: true } } }, /^screen.keys.enter: /],
  [{ records: { onLeaving: 5 } }, /records.onLeaving: Expected a function/],
  [{ invariants: { "is sane": true } }, /^invariants.is sane: /],
])("a wrong optional part is named: %j", (part, fault) => {
  expect(faultsOf({ ...sound, ...part }).join("\n")).toMatch(fault);
});

test("a game needs no cheat, history or prompt", () => {
  const { about, events, initial, decide, evolve, view } = sound;
  expect(checkGame({ about, events, initial, decide, evolve, view }).isOk()).toBe(true);
});
