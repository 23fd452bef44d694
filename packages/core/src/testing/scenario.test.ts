import { expect, test } from "vitest";
import { counter } from "./counter.test-game.ts";
import { scenario } from "./scenario.ts";

const twoKeys = () => scenario({ ...counter, interpret: (line) => [...line] }).when("12");
const added = (amount) => ({ type: "Added", amount });

test("the scene can be set with events as well as lines", () => {
  expect(scenario(counter).given(added(40), "2").state.total).toBe(42);
});

test("events in another order fail, showing both lists", () => {
  twoKeys().thenEvents(added(1), { amount: 2, type: "Added" });
  expect(() => twoKeys().thenEvents(added(2), added(1))).toThrow(
    /Expected these events:\n.*2.*\n.*1.*\nbut got:\n.*1.*\n.*2/,
  );
});

test("output in another order fails", () => {
  expect(() => twoKeys().thenShows("Total: 3", "Added")).toThrow(/but got:\n {2}Added/);
});

test("a game's own error is what the test fails with", () => {
  expect(() => scenario(counter).when("boom")).toThrow("Boom");
});
