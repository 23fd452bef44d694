import { reportOf, scenario } from "@ludolog/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import ratrace from "./index.ts";

const LITTLE = ["#######", "#J..S.#", "#.###.#", "#..@#.#", "#@#.@.#", "#######"];
const race = (rows = LITTLE) => scenario(ratrace, { file: rows.join("\n") });
const corridor = (row) => race(["#".repeat(row.length), row, "#".repeat(row.length)]);

test.each([
  ["w", "Jen", 1, 2],
  ["a", "Jen", 2, 1],
  ["s", "Jen", 3, 2],
  ["D", "Jen", 2, 3],
  ["i", "Steve", 1, 2],
  ["j", "Steve", 2, 1],
  ["k", "Steve", 3, 2],
  ["L", "Steve", 2, 3],
])("%s moves %s", (key, rat, row, column) => {
  race(["#####", "#@..#", "#.&.#", "#...#", "#####"])
    .when(key)
    .thenEvents({ type: "RatMoved", rat, to: { row, column } });
});

test("a wall blocks, and nothing happens", () => {
  const before = race();
  const after = before.when("w").thenEvents({ type: "RatBlocked", rat: "Jen", direction: "up" });
  expect(after.state).toBe(before.state);
  expect(after.output).toEqual([...LITTLE, "Jen: 0  Steve: 0  Sprouts left: 3"]);
});

test("the rats can share a cell, and pass each other", () => {
  race().when("dd j").thenShows("#..&..#").when("j").thenShows("#.SJ..#");
});

test("a sprout is eaten once", () => {
  race()
    .when("sss")
    .thenShows("Jen eats a sprout.", "#J#.@.#", "Jen: 1  Steve: 0  Sprouts left: 2")
    .when("wsw")
    .thenShows("#.#.@.#", "Jen: 1  Steve: 0  Sprouts left: 2");
});

test.each([
  ["ddjj", "Jen ate 2 sprouts and Steve ate 2 sprouts.", "It's a draw!"],
  ["dddj", "Jen ate 3 sprouts and Steve ate 1 sprout.", "Jen wins!"],
  ["jjjj", "Jen ate 0 sprouts and Steve ate 4 sprouts.", "Steve wins!"],
])("the last sprout ends the race: %s", (keys, counts, verdict) => {
  const ended = corridor("#J@@@@S#").when(`${keys}al$`).thenShows(counts, verdict);
  expect(ended.events.at(-1).type).toBe("RaceEnded");
  expect(() => ended.when("a")).toThrow("the game has finished");
});

test("other keys are named once each, and the rest of the line still plays", () => {
  race().when("xx😀d").thenShows('"x" and "😀" do nothing.', "#.J.S.#");
  race().when("1234567").thenShows('"5" and 2 others do nothing.');
});

test("the cheat gives each rat's keys to the nearest sprout that is left", () => {
  race()
    .when("?")
    .thenShows("Jen is 3 steps from a sprout: sss\n", "Steve is 5 steps from a sprout: lkkkj\n")
    .when("sss?")
    .thenShows("Jen is 3 steps from a sprout: wdd\n");
  corridor("#J@#S#").when("?").thenShows("Steve can't reach any sprout");
});

test("undo takes back a line, and passes over cheats and walls", () => {
  const before = race().given("d");
  expect(before.given("asss", "?", "a", ":undo").state).toBe(before.state);
});

test("history tells who ate which sprout", () => {
  race()
    .when("*")
    .thenShows("No sprout has been eaten yet.")
    .when("lkkkj sss *")
    .thenShows(
      "Sprout 1: Steve, at row 5, column 5, after 5 steps",
      "Sprout 2: Jen, at row 5, column 2, after 3 steps",
    );
});

test("any unfinished position is saved as a maze that loads as the same position", () => {
  const keys = fc.string({ unit: fc.constantFrom(..."wasdijkl?"), maxLength: 80, size: "max" });
  const places = ({ state }) => [state.rats.Jen.at, state.rats.Steve.at, state.sproutsLeft];
  fc.assert(
    fc.property(keys, (line) => {
      const played = race().when(line);
      fc.pre(!played.state.isOver);
      const loaded = scenario(ratrace, { file: reportOf(played.session) });
      expect(places(loaded)).toEqual(places(played));
      expect(reportOf(loaded.session)).toBe(reportOf(played.session));
    }),
    { seed: 1, examples: [["ddd"], ["sss?"]] },
  );
});
