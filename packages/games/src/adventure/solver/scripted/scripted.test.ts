import { expect, test } from "vitest";
import { loadWorld, walkthrough } from "../../tools.ts";
import { inn, innWith } from "../../worlds/inn.test-world.ts";

const solved = (text, states = 20_000) =>
  walkthrough(loadWorld({ name: "w", text })._unsafeUnwrap(), 0, states);
const CELL =
  "title: T\nstart: a\nvars: {count: 0}\nrooms: {a: {name: A}, b: {name: B, exits: {s: a}}}\nrules:\n";

test("a walkthrough uses the rules' own commands, and wins when typed", () => {
  const rules = [
    "command: ring bell, if: not wearing cloak, do: set rung",
    "after: ask clerk about coin, if: rung, do: move coin to player",
    "command: spin coin *, do: win",
  ];
  const commands = solved(innWith(rules))._unsafeUnwrap();
  inn(rules)
    .given(...commands.slice(0, -1))
    .when(commands.at(-1))
    .thenShows("You win");
});

test("positions that differ only in a counter or a room seen are told apart", () => {
  const rules = `- {command: hop, do: go b}
- {command: hum, if: count < 3, free: true, do: add 1 to count}
- {command: bow, if: [count = 3, seen b, at a], do: win}`;
  expect(
    solved(CELL + rules)
      ._unsafeUnwrap()
      .toSorted(),
  ).toEqual(["bow", "hop", "hum", "hum", "hum", "south"]);
});

test("a loss is claimed only where it is proved", () => {
  expect(solved(`${CELL}- {command: bow, if: at b, do: win}`)._unsafeUnwrapErr()).toBe(
    "unwinnable",
  );
  // Any other word than these would win, though the search doesn't think of one.
  const guessing = `${CELL}- {command: [say, say something]}\n- {command: say *, do: win}`;
  expect(solved(guessing)._unsafeUnwrapErr()).toBe("unproved");
});
