import { describe, expect, test } from "vitest";
import { numberIn } from "../model/numbers.ts";
import { faultsIn, fen, fenWith, reloaded, replies } from "../worlds/fen.test-world.ts";

const PURSE = {
  kinds: [
    "coin: {aliases: money, description: '{The coin} is worn.'}",
    "penny: {kind: coin, name: penny, plural: pennies, in: lane}",
  ],
  objects: [
    "p1: {kind: penny}",
    "p2: {kind: penny, carried: true}",
    "bent: {kind: penny, name: bent token, in: green}",
    "slot: {name: slot, in: lane, fixed: true}",
  ],
};
const withRules = (...rules) => fen({ ...PURSE, rules });
const SLOT =
  'command: put penny in slot, say: "{The penny} drops.", do: [move penny to nowhere, score 1]';

describe("kinds", () => {
  test("a thing inherits through its kinds, and its own fields come first", () => {
    expect(replies(withRules(), "take penny", "i", "n", "x money", "token")).toEqual([
      "You take a penny.",
      "You are carrying two pennies.",
      "Green / You can see a bent token here. / You can go south or east.",
      "Which do you mean, the bent token or the penny?",
      "The bent token is worn.",
    ]);
  });

  test("one rule serves each thing, and counts for each in the best score", () => {
    const game = withRules(SLOT).given("take penny", "n", "take token", "s");
    expect(replies(game, "insert token into slot", "put pennies in slot", "score")).toEqual([
      "The bent token drops. / You score 1 point.",
      "The penny drops. / You score 1 point. / The penny drops. / You score 1 point.",
      "You have scored 3 of 3 points in 7 moves.",
    ]);
  });

  test("in the rule's condition and texts the name is the thing that was caught", () => {
    const game = withRules(
      'command: bite coin, if: carrying coin, say: "{A coin}{if coin in player: , in hand}."',
    ).given("n");
    expect(replies(game, "bite token", "bite penny")).toEqual([
      "Nothing happens.",
      "A penny, in hand.",
    ]);
  });

  test("of things alike, a rule gets one that is carried", () => {
    expect(
      replies(withRules("command: spend penny, if: carrying penny, say: Gone."), "spend penny"),
    ).toEqual(["Gone."]);
  });

  test.each([
    ["carrying penny", "yes yes no"],
    ["not carrying penny", "no no yes"],
    ["penny in here", "yes no yes"],
    ["near coin", "yes yes yes"],
    ["at low", "yes no no"],
    ["penny in gate", "no no yes"],
    ["pie in low", "yes yes yes"],
    ["penny in low", "yes yes yes"],
    ["penny in nowhere", "no no no"],
  ])("elsewhere %j holds if it does of any one", (condition, answers) => {
    const game = withRules(`command: hum, say: "{if ${condition}: yes|no}"`);
    const all = replies(game, "hum", "n. e", "hum", "drop penny", "hum");
    expect([all[0], all[2], all[4]].join(" ")).toBe(answers);
  });

  test("once is once for the rule, and an after follows an action once", () => {
    const game = withRules(
      "after: [drop penny, drop coin], say: Clink.",
      "after: take penny, once: true, say: First.",
    );
    expect(replies(game, "take penny", "drop penny", "take penny")).toEqual([
      "You take a penny. / First.",
      "You drop a penny. / Clink.",
      "You take a penny.",
    ]);
  });

  test("a menu knows what its command caught, also after a save", () => {
    const game = withRules(
      'command: toss coin, menu: [{text: "Keep {the coin}", do: move coin to player}]',
    ).given("n", "toss token");
    expect(game.output).toEqual(["1. Keep the bent token"]);
    expect(replies(reloaded(game), "1", "i")[1]).toBe("You are carrying a penny and a bent token.");
  });

  test("a save doesn't inherit again the place that a thing has left", () => {
    const saved = reloaded(withRules(SLOT).given("take penny", "put penny in slot"));
    expect(replies(saved, "i", "put penny in slot", "look")).toEqual([
      "You are carrying a penny.",
      "The penny drops. / You score 1 point.",
      "Lane / You can see a pie and a slot here. / You can go north.",
    ]);
  });

  const many = (kind, count) =>
    Array.from({ length: count }, (_, at) => `${kind}${at}: {kind: ${kind}}`);

  test.each([
    [
      { objects: ["x: {kind: peny, name: x, in: lane}"] },
      '14: there is no kind "peny" in "kinds". Did you mean "penny"?',
    ],
    [{ kinds: ["a: {kind: b}", "b: {kind: a}"] }, "these kinds form a loop: a -> b -> a"],
    [{ kinds: ["pie: {}"] }, "duplicate id: a thing has it too"],
    [{ kinds: ["odd: {wieght: 1}"] }, 'unknown field "wieght". Did you mean "weight"?'],
    [
      { people: ["cat: {kind: heavy, name: cat, in: lane}"], kinds: ["heavy: {weight: 3}"] },
      'a person is of this kind, and can\'t have "weight"',
    ],
    [{ rules: ["if: carrying peny"] }, 'Did you mean "penny"?'],
    [{ rules: ["if: at lwo"] }, 'Did you mean "low"?'],
    [{ rules: ["if: at penny"] }, 'no room is of the kind "penny"'],
    [{ rules: ["command: hum, do: move penny to here"] }, "is a kind, so this needs one of them"],
    [
      { rules: ["command: [hum, rub penny], do: move penny to here"] },
      "is a kind, so this needs one of them",
    ],
    [{ rules: ["command: rub penny, do: open penny"] }, '"p1" doesn\'t open'],
    [{ rules: ["command: hum, do: go low"] }, "is a kind, and this needs one room"],
    [
      { objects: many("penny", 600), rules: ["command: hit penny with penny"] },
      "limit of 250000 rules",
    ],
  ])("fault %#", (extras, fault) => {
    const merged = Object.fromEntries(
      ["kinds", "objects"].map((key) => [key, [...(extras[key] ?? []), ...PURSE[key]]]),
    );
    expect(faultsIn(fenWith({ ...extras, ...merged }))).toEqual([expect.stringContaining(fault)]);
  });
});

describe("numbers", () => {
  test.each([
    ["0", 0],
    ["007", 7],
    ["zero", 0],
    ["forty two", 42],
    ["hundred", 100],
    ["two hundred and five", 205],
    ["one thousand nine hundred and seventeen", 1917],
    ["nineteen seventeen", 1917],
    ["nineteen oh five", 1905],
    ["nineteen hundred", 1900],
    ["1 9 1 7", 1917],
    ["twenty twenty one", 2021],
    ["three million", 3_000_000],
    ["1000000001", undefined],
    ["pie", undefined],
    ["two pies", undefined],
    ["hundred and", undefined],
    ["", undefined],
  ])("%j is %s", (text, number) => {
    expect(numberIn(text.split(" ").filter(Boolean))).toBe(number);
  });

  const game = fen({
    rules: [
      'command: "dial {code}", if: code = 1917, say: Click.',
      'command: "dial {code}", if: code < 100, say: "You dial {code}."',
      'after: "wait {code} minutes", say: "{code} pass."',
      'command: hum, say: "{code}"',
    ],
  });

  test.each([
    ["dial 1917", "Click.", "1917"],
    ["please dial nineteen seventeen", "Click.", "1917"],
    ["dial 1,917", "Click.", "1917"],
    ["dial forty-two", "You dial 42.", "42"],
    ["dial 500", "Nothing happens.", "0"],
    ["dial -5", expect.stringMatching(/^I don't know/), "0"],
    ["dial 1917.5", expect.stringMatching(/^You can't/), "0"],
    ["wait five minutes", "Time passes. / 5 pass.", "5"],
  ])("%j gets %j, and the counter is then %s", (line, reply, kept) => {
    expect(replies(game, line, "hum")).toEqual([reply, kept]);
  });

  test("the number that the counter has doesn't stand in for the one that is typed", () => {
    expect(replies(game, "dial 1917", "dial 5", "dial", "1917")).toEqual([
      "Click.",
      "You dial 5.",
      "What do you want to dial?",
      "Click.",
    ]);
  });

  test.each([
    ["dial {cdoe}", 'Did you mean "code"?'],
    ["dial {flood}", "is a flag, not a counter"],
  ])("%j is a fault", (command, fault) => {
    expect(faultsIn(fenWith({ rules: [`command: "${command}"`] }))).toEqual([
      expect.stringContaining(fault),
    ]);
  });
});
