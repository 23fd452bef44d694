import { scenario } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import adventure from "../index.ts";
import { placeOf } from "../model/state.ts";
import { faultsIn, fen, fenWith, reloaded, replies } from "../worlds/fen.test-world.ts";

const whereIs = ({ state, session }, id) =>
  placeOf({ world: session.context.content, state }, `monster:${id}`).slice(5);
const PELL =
  "pell: {name: surveyor, in: lane, pronoun: he, route: {rooms: [lane, green, gate, green], every: 2, if: not flood}}";

describe("followers", () => {
  const people = [
    "dog: {name: collie, in: lane, follows: carrying pie}",
    "cat: {name: cat, in: lane, follows: true, roams: low}",
  ];
  const game = fen({ people, rules: ["command: hum, do: go gate"] });

  test("those whose condition holds come along, and are in the new room's description", () => {
    expect(replies(game, "n")).toEqual([
      "The cat follows you. / Green / A cat is here. / You can go south or east.",
    ]);
    expect(replies(game.given("take pie"), "n")[0]).toMatch(
      /^The collie and the cat follow you\. \/ Green \/ A collie and a cat are here\./,
    );
  });

  test("they come when a rule moves the player, but keep to where they roam", () => {
    const after = game.given("take pie", "hum");
    expect([whereIs(after, "dog"), whereIs(after, "cat")]).toEqual(["gate", "lane"]);
  });
});

describe("routes", () => {
  const game = fen({ people: [PELL], rules: ["command: hum, do: move pell to gate"] });
  const track = (from, length) =>
    Array.from({ length }, (_, at) => whereIs(from.given(...Array(at + 1).fill("z")), "pell")).join(
      " ",
    );

  test("a walker steps every so many moves, round and round", () => {
    expect(track(game, 10)).toBe("lane green green gate gate green green lane lane green");
  });

  test("the player is told who comes and goes", () => {
    const told = replies(game, ...Array(8).fill("z")).flatMap((reply) =>
      reply.split(" / ").slice(1),
    );
    expect(told).toEqual([
      "The surveyor leaves, heading north.",
      "A surveyor arrives from the north.",
    ]);
  });

  test("one stays while the condition fails, and goes on from the stop that a rule moves him to", () => {
    expect(track(game.given("pray"), 3)).toBe("lane lane lane");
    expect(track(game.given("hum"), 4)).toBe("green green lane lane");
  });

  test("a save on the way back goes on that way, and so does an undo", () => {
    const back = game.given(...Array(7).fill("z"));
    expect(track(reloaded(back), 4)).toBe("lane lane green green");
    expect(track(back.given("z", ":undo"), 4)).toBe("lane lane green green");
  });

  test("in real time a tick counts as a move, and a save keeps the beat", () => {
    const live = fen({ people: [PELL] }, { options: { realtime: 1 } }).when({ type: "tick" });
    expect(whereIs(live.when({ type: "tick" }), "pell")).toBe("green");
    expect(track(reloaded(live), 1)).toBe("green");
  });

  test("follow takes the way that he was seen to go, and him remembers that he has gone", () => {
    const left = game.given("x surveyor", "z");
    expect(replies(left, "x him")).toEqual(["The surveyor isn't here."]);
    for (const line of ["follow the surveyor", "follow him"])
      expect(left.when(line).state.room).toBe("room:green");
    expect(replies(left.given("n", "e", "w", "s"), "follow surveyor")).toEqual([
      'You can\'t see any "surveyor" here.',
    ]);
  });

  test("an appearance stands in for his name wherever he goes", () => {
    const people = [PELL.replace("in: lane,", "in: lane, appearance: A man is measuring.,")];
    expect(replies(fen({ people }).given("z", "z"), "n")).toEqual([
      "Green / A man is measuring. / You can go south or east.",
    ]);
  });

  test("a slip in a route is located", () => {
    expect(faultsIn(fenWith({ people: [PELL.replace("gate", "gaet")] }))).toEqual([
      '13: there is no room "gaet". Did you mean "gate"?',
    ]);
  });
});

describe("menus", () => {
  const MENU = `command: talk to pell, say: Yes?, menu: [
      {text: Why?, once: true, say: Measuring., do: set asked, menu: [{text: "*Oh*.", say: Quite.}]},
      {text: What?, if: asked, say: Depth.},
      {text: Bye.}]`;
  const game = fen({ people: [PELL], rules: [MENU] });

  test("choices whose conditions hold are numbered, and a pick takes a move", () => {
    expect(replies(game, "talk to him", "1", "one", "talk to him", "1")).toEqual([
      "Yes? / 1. Why? / 2. Bye.",
      "Measuring. / 1. *Oh*.",
      "Quite.",
      "Yes? / 1. What? / 2. Bye.",
      "Depth.",
    ]);

    expect(game.given("talk to surveyor", "2").state.moves).toBe(2);
  });

  const open = game.given("talk to him");

  test.each(["first", "the first one", "option 1", "1.", "Why?"])("%j picks the first", (line) => {
    expect(open.when(line).output[0]).toBe("Measuring.");
  });

  test.each(["look", "score", "west", "pray"])("%j closes it", (line) => {
    expect(replies(open.given(line), "1")).toEqual(["There is nothing to choose from just now."]);
  });

  test.each(["9", "0", "tlak", "?", "*"])("%j leaves it open", (line) => {
    expect(open.given(line).when("1").output[0]).toBe("Measuring.");
  });

  test("its speaker doesn't walk off while it is open", () => {
    expect([open.given("1"), open.given("2")].map((each) => whereIs(each, "pell"))).toEqual([
      "lane",
      "green",
    ]);
  });

  test("undo and a save show it again, and a save keeps what is spent", () => {
    expect(open.given("1").when(":undo").output.slice(-2)).toEqual(["1. Why?", "2. Bye."]);
    const saved = reloaded(open.given("1"));
    expect(saved.output.at(-1)).toBe("1. *Oh*.");
    expect(replies(saved, "1", "talk to him")).toEqual(["Quite.", "Yes? / 1. What? / 2. Bye."]);
    expect(reloaded(saved.given("1")).state.menu).toBeUndefined();
  });

  test("one that comes back after each move cuts no command short, and is shown once", () => {
    const hub = fen({ objects: ["jar: {name: jar, in: lane}"], rules: ["menu: [{text: More.}]"] });
    expect(replies(hub, "take all")).toEqual(["You take the pie and the jar. / 1. More."]);
  });

  test("a page has a button for each choice", () => {
    const { state, session } = open.given("1");
    expect(adventure.page.buttons(state, session.context)[0]).toMatchObject({
      buttons: [{ input: "1", label: "Oh." }],
    });
  });

  test("a slip in a choice is located", () => {
    const rules = [MENU.replace("if: asked", "if: askd")];
    expect(faultsIn(fenWith({ people: [PELL], rules }))).toEqual([
      expect.stringMatching(/^18: .*Did you mean "asked"\?/),
    ]);
  });
});

describe("pronouns", () => {
  const people = [
    "ann: {name: Ann, article: none, in: lane, pronoun: she}",
    "bob: {name: Bob, article: none, in: lane, pronoun: he}",
  ];
  const BETH = "beth: {name: Beth, article: none, in: lane, pronoun: she}";
  const seen = (game, ...lines) =>
    replies(game, ...lines)
      .at(-1)
      .replace("You see nothing special about ", "");

  test.each([
    [["x bob", "x her"], "Ann."],
    [["x ann", "x him"], "Bob."],
    [["x pie", "x bob", "x it"], "the pie."],
    [["x bob", "x it"], "Bob."],
  ])("%j", (lines, who) => {
    expect(seen(fen({ people }), ...lines)).toBe(who);
  });

  test("of two, it is the one last named, or else a question", () => {
    const game = fen({
      people: [...people, BETH],
      rules: ["command: curtsy to beth, say: Charmed."],
    });
    expect(seen(game, "x beth", "x bob", "x her")).toBe("Beth.");
    expect(seen(game, "x her")).toBe("Which do you mean, Ann or Beth?");
    expect(seen(game, "x her", "beth")).toBe("Beth.");
    expect(seen(game, "curtsy to her", "beth")).toBe("Charmed.");
  });

  test.each(["x bob", "x pie"])("after %j, her is nobody", (line) => {
    expect(seen(fen({ people: people.slice(1) }), line, "x her")).toMatch(
      /^I'm not sure what "her" means/,
    );
  });
});

describe("topics", () => {
  const ANN =
    "ann: {name: Ann, article: none, in: lane, greeting: Mind the OIL., topics: {oil: Ask the Provost., seal/Provost: Fat., score: Nil., wick: Gone.}}";
  const game = fen({
    people: [ANN],
    rules: [
      "command: ask ann about wick, if: flood",
      "command: ask ann about eels, say: Wicks are better.",
      "command: 'ann, jump', say: Shan't.",
    ],
  });
  const greeted = game.given("talk to ann");

  test.each([
    ["oil", "Ask the Provost."],
    ["the provost", "Fat."],
    ["what about oil?", "Ask the Provost."],
    ["eels", "Wicks are better."],
    ["score", "You have made 1 move."],
    ["eat eels", 'You can\'t see any "eels" here.'],
    ["take wick", 'You can\'t see any "wick" here.'],
    ["tell ann to jump", "Shan't."],
    ["oil pie", "You can't see how to do that to the pie just now."],
  ])("just after she spoke, %j gets %j", (line, reply) => {
    expect(replies(greeted, line)).toEqual([reply]);
  });

  test("at any other time a topic is the word that it is", () => {
    for (const each of [game, greeted.given("look")])
      expect(replies(each, "oil")).toEqual(["What do you want to oil?"]);
  });

  test("`topics` lists what she has mentioned, in her words, and a save keeps that", () => {
    expect(replies(game, "topics")).toEqual(["Ann has mentioned nothing to ask about."]);
    const told = greeted.given("oil", "eels");
    for (const each of [told, reloaded(told)]) {
      expect(replies(each, "topics")).toEqual(["You could ask Ann about oil, Provost or wick."]);
    }
    expect(replies(told.given("n"), "topics")).toEqual(["There is nobody here to ask."]);
  });

  test("Morag answers to oil", () => {
    const kitchen = scenario(adventure).given("n", "e", "talk to morag");
    expect(replies(kitchen, "oil")[0]).toMatch(/^"One can, in the boathouse/);
  });
});

test("once the game is proved lost, ? says so before the author's hints", () => {
  const game = fen({
    rules: [
      "command: bow, if: carrying pie, do: win",
      "command: burn pie, do: move pie to nowhere",
    ],
    top: "hints: [{steps: [Pies impress., Take the pie and bow.]}]",
  });
  expect(replies(game, "?", "burn pie", "?")).toEqual([
    "Hint 1 of 2: Pies impress.",
    "Done.",
    "The game can no longer be won from here. :undo takes back a move.",
  ]);
});
