import { rowsOf, scenario } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import adventure from "../index.ts";
import { walkthrough } from "../solver/walkthrough.ts";
import { loadWorld } from "../world-file/load.ts";
import { messagesAsYaml } from "../world-file/messages-as-yaml.ts";
import { faultsIn, fen, fenWith, reloaded, replies } from "../worlds/fen.test-world.ts";
import skerry from "../worlds/skerry-2.yaml?raw";
import { CATALOGUE } from "./catalogue.ts";

const saying = (text, more = {}) =>
  fen({ rules: [`command: hum, say: ${JSON.stringify(text)}`], ...more });
const said = (text, ...before) => replies(saying(text).given(...before), "hum")[0];

describe("text forms", () => {
  test.each([
    ["It is {if flood: wet|dry}.", "It is dry.", "It is wet."],
    ["A lane. {if flood: It is wet.} Crows.", "A lane. Crows.", "A lane. It is wet. Crows."],
    ["A lane {if flood: under water}.", "A lane.", "A lane under water."],
    ["{if flood: Wet | Dry} here.", "Dry here.", "Wet here."],
    ["{if flood: {if asked: A|B}|{if at lane: C|D}}", "C", "B"],
    ["{if flood and not asked: {code} fish|none}", "none", "0 fish"],
    ["{if flood, at low: yes|no}", "no", "yes"],
    ["{The pie} {pie: is|are} {a pie}.", "The pie is a pie.", "The pie is a pie."],
    ["{ if flood: odd } {}", "{ if flood: odd } {}", "{ if flood: odd } {}"],
  ])("%j", (text, dry, wet) => {
    expect([said(text), said(text, "pray")]).toEqual([dry, wet]);
  });

  test("in turn stays at its last, and undo and a save keep its place", () => {
    const game = saying("{in turn: One.|Two.|Many.}");
    expect(replies(game, "hum", "hum", "hum", "hum")).toEqual(["One.", "Two.", "Many.", "Many."]);
    expect(replies(game.given("hum", "hum", ":undo"), "hum")).toEqual(["Two."]);
    expect(replies(reloaded(game.given("hum")), "hum", "hum")).toEqual(["Two.", "Many."]);
  });

  test("a form in a branch that isn't shown doesn't move on", () => {
    expect(said("{if flood: {in turn: One|Two}|Dry}", "hum", "hum", "pray")).toBe("One");
  });

  test("one of varies even where no move is made, but not after an undo or a save", () => {
    const text = "{one of: A|B|C}";
    const free = fen({ rules: [`command: hum, free: true, say: "${text}"`] });
    expect(new Set(replies(free, ...Array(20).fill("hum")))).toEqual(new Set("ABC"));
    const game = saying(text).given("hum", "hum");
    const hums = Array(8).fill("hum");
    expect(replies(game.given("hum", ":undo"), ...hums)).toEqual(replies(game, ...hums));
    expect(replies(reloaded(game), ...hums)).toEqual(replies(game, ...hums));
  });

  test("another rule doesn't shift its rolls", () => {
    const rule = 'command: hum, say: "{one of: A|B|C}"';
    const hums = Array(8).fill("hum");
    const [alone, second] = [[rule], ["command: bow", rule]].map((rules) =>
      replies(fen({ rules }), ...hums),
    );
    expect(second).toEqual(alone);
  });

  test("a room answers to the name that it has now, and each move of a line shows its own", () => {
    const file = fenWith({}).replace("name: Lane", 'name: "{if flood: Flooded }Lane"');
    const game = scenario(adventure, { file });
    expect(game.when("look. pray. look").output.filter((row) => /Lane/.test(row))).toEqual([
      "Lane",
      "Flooded Lane",
    ]);
    expect(game.given("pray", "n").when("go to the flooded lane").state.room).toBe("room:lane");
  });

  test("to open a save uses up no turn of the room's description", () => {
    const file = fenWith({}).replace(
      "name: Lane",
      'name: Lane, description: "{in turn: One.|Two.|Three.}"',
    );
    const saved = reloaded(scenario(adventure, { file }).given("z"));
    expect([saved.output.includes("One."), saved.when("look").output[1]]).toEqual([true, "Two."]);
  });

  test("stars are stress, and plain text keeps them", () => {
    const text = "It is *very* **quiet**, 2*3*4 * * *.";
    const { events, state, session, output } = saying(text).when("hum");
    const spans = rowsOf(adventure.view(events, state, session.context)).flat();
    expect(spans.filter(({ stress }) => stress)).toEqual([
      { text: "very", stress: "light" },
      { text: "quiet", stress: "strong" },
    ]);
    expect(output).toEqual([text]);
  });

  const nested = (depth) => `${"{if flood: ".repeat(depth)}x${"}".repeat(depth)}`;

  test.each([
    ["{if flod: A}", 'Did you mean "flood"?'],
    ["{if flood: A", "has no closing brace"],
    ["{if flood: A|B|C}", 'more than one "|"'],
    ["{if flood A|B}", 'Write "{if CONDITION: A|B}"'],
    ["{if flood A}", 'Write "{if CONDITION: A|B}"'],
    ["{one of A|B}", 'Write "{one of: A|B}"'],
    ["{pei: is|are}", 'Did you mean "pie"?'],
    ["{oneof: A|B}", 'Write "{one of: A|B}"'],
    ["{in turns: A|B}", 'Write "{in turn: A|B}"'],
    ["{the pei}", 'Did you mean "pie"?'],
    ["{one of: {cod}|B}", 'Did you mean "code"?'],
    [nested(11), "limit of 10"],
  ])("%j is a fault, but a log's copy still loads", (text, fault) => {
    const file = { name: "w", text: fenWith({ rules: [`say: ${JSON.stringify(text)}`] }) };
    expect(faultsIn(file.text)).toEqual([expect.stringMatching(/^15: /)]);
    expect(faultsIn(file.text)[0]).toContain(fault);
    expect(adventure.file.check([file])).toHaveLength(1);
    expect(loadWorld(file, "log").isOk()).toBe(true);
  });

  test("ten forms deep is within the limit", () => {
    expect(said(nested(10), "pray")).toBe("x");
  });
});

describe("messages", () => {
  const voiced = (messages, more = {}) => fen({ top: `messages: {${messages}}`, ...more });

  test.each([
    ["taken: Got it.", "take pie", "Got it."],
    [
      'taken: "{The thing} {thing: is|are} yours: {a thing}, {thing}."',
      "take pie",
      "The pie is yours: a pie, pie.",
    ],
    ['touch: "{The thing} wobbles."', "push pie", "The pie wobbles."],
    ['exits: ""', "look", "Lane / You can see a pie here."],
    ['exits: "", thingsHere: ""', "look", "Lane"],
    ['taken: "{if carrying pie: Now|Not yet} {code}."', "take pie", "Now 0."],
    [
      'moveCount: "{count} {count: tick|ticks}"',
      "z. score",
      "Time passes. / You have made 1 tick.",
    ],
    ['wait: "{in turn: One.|Two.}"', "z. z. z", "One. / Two. / Two."],
    [
      'taken: "{in turn: One.|Two.}", dropped: Down.',
      "get pie. drop pie. get pie",
      "One. / Down. / Two.",
    ],
    ["wait: [{if: flood, text: Drip.}, Dust.]", "z. pray. z", "Dust. / Rain. / Drip."],
  ])("%s", (messages, line, reply) => {
    expect(replies(voiced(messages), line)).toEqual([reply]);
  });

  test("one that takes no move still goes in turn, and only when it is said", () => {
    const game = voiced('noExit: "{in turn: No.|Still no.}", youCan: "{in turn: First.|Later.}"');
    expect(replies(game, "w", "w", "tkae pie", "frob pie").slice(0, 2)).toEqual([
      "No.",
      "Still no.",
    ]);
    expect(replies(game, "tkae pie", "frob pie")[1]).toMatch(/First\.$/);
  });

  const commands = [
    ...[
      "help me please now",
      "take all",
      "x sky",
      "frob",
      "e",
      "n",
      "score",
      "x me",
      "hit seal",
      "put",
    ],
    ...walkthrough(
      loadWorld({ name: "w", text: skerry })._unsafeUnwrap(),
      0,
      100_000,
    )._unsafeUnwrap(),
  ];
  const played = (file) =>
    replies(
      scenario(adventure, { file }),
      "restart",
      ...commands.slice(0, 10),
      "restart",
      ...commands.slice(10),
      "look",
    );

  test("what `world messages` prints changes nothing when it is pasted in", () => {
    expect(played(`${skerry}\n${messagesAsYaml()}`)).toEqual(played(skerry));
  });

  test("with every one replaced, only the author speaks", () => {
    const messages = Object.keys(CATALOGUE).map((key) => `${key}: "~"`);
    const text = played(`${skerry}\nmessages: {${messages}}`)
      .join(" / ")
      .split(/ \/ |(?<=[.!?"~]) /);
    const prose = skerry.replaceAll("''", "'").replace(/\s+/g, " ");
    const isAuthors = (sentence) =>
      prose.includes(sentence.replaceAll("~", "").trim()) || /\d/.test(sentence);
    expect(text.filter((sentence) => !isAuthors(sentence))).toEqual([]);
  });

  test.each([
    ["takn: Got it.", 'there is no message "takn". Did you mean "taken"?'],
    [
      'taken: "Got {the thnig}."',
      'there is no blank "thnig" in this message, which has {things} and {thing}. Did you mean "thing"?',
    ],
    ['won: "{score}"', 'there is no blank "score" in this message, which has none'],
  ])("%s is a fault", (messages, fault) => {
    expect(faultsIn(fenWith({ top: `messages: {${messages}}` }))).toEqual([`15: ${fault}`]);
  });

  test("an author's brush-off stands, though a rule has the verb", () => {
    const rules = ["command: cut rope, say: Snip."];
    expect(
      [fen({ rules }), voiced("cut: Blunt.", { rules })].flatMap((game) =>
        replies(game, "cut pie"),
      ),
    ).toEqual(["Nothing happens.", "Blunt."]);
  });

  test("a rule may take the word help, but not :help", () => {
    const [own, games] = replies(
      fen({ rules: ["command: help, say: Try harder."] }),
      "help",
      ":help",
    );
    expect([own, games]).toEqual(["Try harder.", expect.stringContaining("plain English")]);
  });
});

describe("health and score", () => {
  test("health is mentioned only where the player can be hurt", () => {
    expect(replies(fen({}), "score", "x me")).toEqual([
      "You have made 0 moves.",
      "You look much as usual.",
    ]);
    const wild = fen({ people: ["bull: {name: bull, in: gate, attacks: 1}"] });
    expect(replies(wild, "score")).toEqual(["You have made 0 moves. Your health is 5 of 5."]);
  });

  test("a score past the maximum doesn't raise it", () => {
    const game = fen({ rules: ["command: hum, do: score 2"] }).given("hum", "hum");
    expect(replies(game, "score")).toEqual(["You have scored 4 of 2 points in 2 moves."]);
  });
});

describe("verbs", () => {
  const game = fen({
    top: "verbs: {take: [half inch, pinch], pray: [beseech], north: fore}",
    rules: ["after: take pie, say: Warm."],
  });

  test.each([
    ["half inch the pie", "You take the pie. / Warm."],
    ["please pinch pie", "You take the pie. / Warm."],
    ["wait and pinch pie", "Time passes. / You take the pie. / Warm."],
    ["pinch", "What do you want to take?"],
    ["beseech", "Rain."],
    ["fore", "Green / You can go south or east."],
    ["go fore", "Green / You can go south or east."],
    ["half inch the jar", 'I don\'t know the word "jar".'],
  ])("%j", (line, reply) => {
    expect(replies(game, line)).toEqual([reply]);
  });

  test.each([
    ["tkae: nab", 'Did you mean "take"?'],
    ["take: undo", "kept by the game"],
    ["take: nab, drop: nab", 'already means "take"'],
  ])("%s is a fault", (verbs, fault) => {
    expect(faultsIn(fenWith({ top: `verbs: {${verbs}}` }))).toEqual([
      expect.stringContaining(fault),
    ]);
  });
});
