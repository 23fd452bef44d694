import { scenario } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import adventure from "../index.ts";
import { checkWorld, loadWorld, walkthrough } from "../tools.ts";
import { inn, innWith } from "../worlds/inn.test-world.ts";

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

test("? tells a game that is lost from a world that could never be won", () => {
  const rules = `- {command: give up, free: true, do: add 1 to count}
- {command: bow, if: count = 0, do: win}`;
  const lost = scenario(adventure, { file: CELL + rules }).given("give up");
  lost.when("?").thenShows("can no longer be won");
});

test("`take *` doesn't hide `take all`, which it lets go by", () => {
  const hidden = (command) =>
    checkWorld({ name: "w", text: innWith(["command: take *", `command: ${command}`]) })
      ._unsafeUnwrap()
      .filter(({ message }) => message.includes("rule 1"));
  expect(hidden("take all")).toEqual([]);
  expect(hidden("take honey")).toHaveLength(1);
});

test("a walkthrough counts only things that need telling apart", () => {
  const text = `title: T
start: a
rooms: {a: {name: A, exits: {north: {to: b, needs: lamp}}}, b: {name: B, ends: win}}
objects: {lamp: {name: lamp, in: a}, oil: {name: lamp oil, in: a}}
rules: [{command: take lamp, if: not carrying oil}]`;
  expect(solved(text)._unsafeUnwrap()).toEqual(["take lamp oil", "take lamp", "north"]);
});

test("a walkthrough passes no time with a line that play would answer with a question", () => {
  const file = `title: T
start: a
vars: {count: 0}
rooms: {a: {name: A}}
objects: {bed: {name: bed, in: a, fixed: true}}
rules:
- {command: [wait, look, inventory, listen, smell], free: true}
- {command: jump on bed, free: true}
- {do: add 1 to count}
- {if: count = 2, do: win}`;
  const commands = solved(file)._unsafeUnwrap();
  scenario(adventure, { file })
    .given(...commands.slice(0, -1))
    .when(commands.at(-1))
    .thenShows("You win");
});

describe("things of a kind", () => {
  const heap = (count, due, more = "") => `title: Heap
start: a
rooms: {a: {name: A}}
vars: {paid: 0}
kinds: {penny: {name: penny, in: a}}
objects: {${Array.from({ length: count }, (_, at) => `p${at}: {kind: penny}`)}}
rules:
  - {command: spend penny, if: carrying penny, do: [move penny to nowhere, add 1 to paid]}
  - {command: bow, if: [paid >= ${due}${more}], do: win}
`;
  const solved = (text) =>
    walkthrough(loadWorld({ name: "w", text })._unsafeUnwrap(), 0, 20_000).match(
      (lines) => lines.length,
      (reason) => reason,
    );

  test("are counted, not told apart, so a win or a loss among thirty is found", () => {
    expect([solved(heap(30, 20)), solved(heap(30, 31))]).toEqual([41, "unwinnable"]);
  });

  test("but for one that something names", () => {
    expect(solved(heap(30, 1, ", p17 in nowhere"))).toBe(3);
  });
});

test("a letterbox gets a key past a gap that nothing can be carried through", () => {
  const text = `title: W
start: a
rooms:
  a: {name: A, exits: {north: {to: b, door: d}, east: {to: b, carry: 0}}}
  b: {name: B, exits: {south: {to: a, door: d}, north: {to: w, needs: k}}}
  w: {name: W, ends: win}
doors: {d: {name: door, state: locked}}
objects:
  slot: {name: letterbox, part-of: d, container: true}
  k: {name: key, carried: true}`;
  expect(solved(text)._unsafeUnwrap()).toEqual([
    "put key in letterbox",
    "east",
    "take key",
    "north",
  ]);
});
