import { describeProblem } from "@ludolog/core";
import { expect, test } from "vitest";
import { checkWorld } from "../../tools.ts";
import { INN, innWith } from "../../worlds/inn.test-world.ts";

const check = (text) => checkWorld({ name: "w", text });
const faults = (text) => check(text)._unsafeUnwrapErr().map(describeProblem);
const warnings = (text) =>
  check(text)
    ._unsafeUnwrap()
    .map(({ message }) => message);
const FIRST_RULE = INN.split("\n").length + 2;

test("each slip in a list has its own place, and all are told at once", () => {
  expect(
    faults(innWith(["if: [at hal, rugn], do: [set rung, move cion to yard], sya: Hi"])),
  ).toEqual([
    `w:${FIRST_RULE}:11: there is no room "hal". Did you mean "hall"?`,
    `w:${FIRST_RULE}:19: there is no flag "rugn" in "vars". Did you mean "rung"?`,
    `w:${FIRST_RULE}:41: there is no thing "cion". Did you mean "coin"?`,
    `w:${FIRST_RULE}:61: unknown field "sya". Did you mean "say"?`,
  ]);
});

test.each([
  ["if: carying cloak", 'is not a condition. Did you mean "carrying"?'],
  ["if: has cloak", 'Write "carrying X"'],
  ["if: rung or at yrad", 'Did you mean "yard"?'],
  ["if: rung and at yard", "must be a list"],
  ["if: count", '"count" is a counter, not a flag'],
  ["if: rung > 1", '"rung" is a flag, not a counter'],
  ["if: count == 1", 'compare with "="'],
  ["if: count > many", '"many" must be a whole number'],
  ["if: wearing honey", "can't be worn"],
  ["if: lit honey", "is not a light"],
  ["if: open box", "doesn't open"],
  ["if: carrying clerk", "can't be carried"],
  ["if: player in yard", '"at ROOM"'],
  ["if: coin in nowere", 'Did you mean "nowhere"?'],
  ["do: move coin to bell", "can't hold things"],
  ["do: move clerk to box", "can only be in a room"],
  ["do: move hatch to yard", "is a door"],
  ["do: move box to box", "can't be in itself"],
  ["do: move coin", 'Write "move X to PLACE"'],
  ["do: mvoe coin to yard", 'Did you mean "move"?'],
  ["do: add 1 to cuont", 'Did you mean "count"?'],
  ["do: [win, score 1]", "comes after the game has ended"],
  ['say: "{cuont} left"', 'Did you mean "count"?'],
  ["say: [One., Two.]", "is never shown"],
  ["say: [{if: rnug, text: One.}]", 'Did you mean "rung"?'],
  ["when: rung", 'Did you mean "if"?'],
  ["command: a, after: b", "not both"],
  ["command: set dial to 12.5", "would end the player's command"],
  ["command: []", "catches nothing"],
  ['command: "?!"', "no word that the player could type"],
  ["after: take honey, free: true", "only that can be free"],
  ["ending: Dead", 'no "win" or "lose"'],
  ["chance: 50", "a chance from 0 to 1"],
])("%j is a fault", (rule, message) => {
  expect(faults(innWith([rule]))).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["dark: true", "dark: carrying claok", 'Did you mean "cloak"?'],
  ["north: yard", "north: {to: yard, if: rang}", 'Did you mean "rung"?'],
  ["count: 0", "count: -1", "must be true or false or a whole number"],
  ["carried: true, worn", "in: hall, worn", 'needs "carried: true"'],
  ["in: nowhere", "in: nowhere, capacity: 1", "only a container or a surface"],
  ["name: Yard", "name: Yard, ending: Out", 'there is no "ends"'],
  ["people:", "monsters: {clerk: {name: rat, in: yard}}\npeople:", "duplicate id"],
])("%j written as %j is a fault", (right, wrong, message) => {
  expect(faults(INN.replace(right, wrong))).toEqual([expect.stringContaining(message)]);
});

test("an id may have spaces, and the words of a form, in it", () => {
  const more = "  ship in a bottle: {name: ship, in: yard}\n  key to box: {name: spare, in: yard}";
  const rule =
    "command: rub ship in a bottle, if: ship in a bottle in yard, do: move key to box to box";
  expect(check(innWith([rule], more)).isOk()).toBe(true);
});

/** With these, the inn has nothing to warn of. */
const SOUND = [
  "command: ring bell, do: [set rung, add 1 to count, move coin to here]",
  "command: pay, if: [rung, count > 0], do: win",
];

test.each([
  [["command: a, if: [at hall, at yard]"], "conditions can't all hold"],
  [["command: a, if: [count > 3, count < 4]"], "conditions can't all hold"],
  [["if: [rung, not rung]"], "conditions can't all hold"],
  [["if: count < 0"], "conditions can't all hold"],
  [["chance: 0"], "its chance is 0"],
  [["command: undo"], 'keeps "undo" for itself'],
  [["after: polish bell"], 'use "command"'],
  [["if: carrying bell"], "can never come about"],
  [["command: ring bell, if: rung"], 'hidden by rule 1, "ring bell"'],
  [
    ["command: rub *, if: count > 1", "command: rub bell, if: [at hall, count > 5]"],
    "hidden by rule 3",
  ],
  [
    ["command: take hoeny"],
    '"hoeny" is no id, so it stands only for itself. Did you mean "honey"?',
  ],
])("%j is warned of", (rules, message) => {
  expect(warnings(innWith([...SOUND, ...rules]))).toEqual([expect.stringContaining(message)]);
});

test.each([
  [[]],
  [
    [
      "command: rub *, once: true",
      "command: rub *, chance: 0.5",
      "command: rub *, if: rung",
      "command: rub bell",
    ],
  ],
  [["command: rub bell", "command: [rub bell, rub honey]", "command: rub *"]],
  [["after: [throw cloak]", "after: pull chain", "after: wait *", "after: go north"]],
])("%j is not warned of", (rules) => {
  expect(warnings(innWith([...SOUND, ...rules]))).toEqual([]);
});

test("a flag that is never set or never read is warned of", () => {
  const text = innWith([...SOUND, "if: unset", "do: set unread"]).replace(
    "vars: {",
    "vars: {unset: no, unread: no, ",
  );
  expect(warnings(text)).toEqual([
    'warning: the flag "unset" is never set',
    'warning: the flag "unread" is never read',
    "warning: this rule can never fire: what it needs can never come about",
  ]);
});
