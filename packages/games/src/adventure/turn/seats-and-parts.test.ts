import { scenario } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import adventure from "../index.ts";
import { faultsIn, fen, fenWith, reloaded, replies } from "../worlds/fen.test-world.ts";

const STOOL = "stool: {name: stool, in: lane, surface: true, enterable: true}";
const PUNT = "punt: {name: punt, in: lane, vehicle: true}";
const PRESS = "press: {name: linen press, in: lane, fixed: true, enterable: true, state: closed}";
const furnished = (...rules) => fen({ objects: [STOOL, PUNT, PRESS], rules });

const WAYS_ON = [
  "sit on stool",
  "sit down on the stool",
  "stand on stool",
  "lie on stool",
  "get on stool",
  "climb stool",
  "climb onto the stool",
  "enter stool",
  "mount stool",
  "use stool",
];
const WAYS_OFF = [
  "stand",
  "stand up",
  "get up",
  "get off",
  "get down",
  "get off stool",
  "exit",
  "out",
  "down",
  "climb down from the stool",
  "jump off stool",
  "leave stool",
  "dismount",
];

describe("getting in and on", () => {
  test.each(WAYS_ON)("%j gets on, unless a rule for enter is in the way", (line) => {
    expect(furnished().when(line).state.within).toBe("object:stool");
    expect(replies(furnished("command: enter stool, say: No."), line)).toEqual(["No."]);
  });

  test.each(WAYS_OFF)("%j gets off, unless a rule for exit is in the way", (line) => {
    expect(replies(furnished().given("sit on stool"), line)).toEqual(["You get off the stool."]);
    const stuck = furnished("command: exit stool, say: Glue.").given("sit on stool");
    expect(replies(stuck, line, "north")).toEqual(["Glue.", "Glue."]);
  });

  test.each([
    "sit beside stool",
    "sit next to stool",
    "stand behind the stool",
    "lie under stool",
    "jump over stool",
  ])("%j doesn't", (line) => {
    expect(furnished().when(line).state.within).toBeUndefined();
  });

  test("a sitter may lie down, is no emptiness, and can get off only once", () => {
    expect(
      replies(furnished(), "sit", "stool", "lie down", "x stool", "jump off", "get off"),
    ).toEqual([
      "What do you want to sit on?",
      "You sit on the stool.",
      "You lie down on the stool.",
      "You are on the stool.",
      "You get off the stool.",
      "You aren't in or on anything.",
    ]);
  });

  test("walking off gets down in the same move, after the exit's condition is asked", () => {
    const file = fenWith({ objects: [STOOL] }).replace(
      "{north: green}",
      "{up: {to: green, if: player in stool}}",
    );
    const game = scenario(adventure, { file });
    expect(replies(game, "up", "stand on stool", "west", "up")).toEqual([
      "You can't go that way.",
      "You stand on the stool.",
      "You can't go that way.",
      "You get off the stool. / Green / You can go south or east.",
    ]);
    expect(game.given("stand on stool", "up").state.moves).toBe(2);
  });

  test("a seat is put down to be sat on, and can't be lifted from under oneself", () => {
    expect(replies(furnished().given("take stool"), "sit on it", "take stool", "take all")).toEqual(
      [
        "You drop the stool. / You sit on the stool.",
        "You can't while you are on the stool.",
        "You take the pie.",
      ],
    );
  });

  test("a vehicle goes along with what is dropped in it, by an exit or a rule", () => {
    const game = furnished("command: hum, do: go gate").given(
      "take pie",
      "get in punt",
      "drop pie",
    );
    expect(replies(game, "row north", "hum", "get out", "west")).toEqual([
      "Green / You are in the punt. In the punt is a pie. / You can go south or east.",
      "Gate / You are in the punt. In the punt is a pie. / You can go west.",
      "You get out of the punt.",
      "Green / You can go south or east.",
    ]);
  });

  test("a seat in a vehicle is in the vehicle", () => {
    const game = furnished("command: hum, if: player in punt, say: Afloat.").given(
      "put stool in punt",
    );
    expect(replies(game, "sit on stool", "n", "hum", "get out of punt").with(1, "")).toEqual([
      "You get into the punt. / You sit on the stool.",
      "",
      "Afloat.",
      "You get off the stool. / You get out of the punt.",
    ]);
  });

  test("one who is shut in reaches only what is inside", () => {
    const game = furnished().given("hide in the press", "close press");
    expect(replies(game, "look", "take pie")).toEqual([
      "You are shut in the linen press.",
      'It is too dark to see any "pie".',
    ]);
    expect(game.when("north").state).toMatchObject({ room: "room:green", within: undefined });
  });

  test.each([
    ["move stool to gate", "room:gate", "object:stool"],
    ["move stool to nowhere", "room:lane", undefined],
    ["swap stool with pie", "room:lane", undefined],
    ["move player to here", "room:lane", undefined],
    ["move player to punt", "room:lane", "object:punt"],
    ["go gate", "room:gate", undefined],
  ])("%j leaves a sitter in %s, on %s", (effect, room, within) => {
    const game = furnished(`command: hum, free: true, do: ${effect}`)
      .given("sit on stool")
      .when("hum");
    expect([game.state.room, game.state.within]).toEqual([room, within]);
    expect(game.when(":undo").state).toMatchObject({ room: "room:lane", within: "object:stool" });
  });

  test("a save starts in the vehicle", () => {
    expect(reloaded(furnished().given("get in punt", "n")).state).toMatchObject({
      room: "room:green",
      within: "object:punt",
    });
  });

  test.each([
    [{ rules: ["if: player in pie"] }, 'give it "enterable: true"'],
    [{ rules: ["if: player in stol"], objects: [STOOL] }, 'Did you mean "stool"?'],
    [{ rules: ["if: player in lane"] }, '"at ROOM"'],
  ])("%j is a fault", (extras, fault) => {
    expect(faultsIn(fenWith(extras))).toEqual([expect.stringContaining(fault)]);
  });
});

describe("parts and things that aren't listed", () => {
  const objects = [
    "box: {name: box, in: lane, state: closed}",
    "knob: {name: knob, part-of: box}",
    "tray: {name: tray, part-of: box, container: true}",
    "pin: {name: pin, in: gate, listed: false}",
  ];
  const game = fen({
    objects,
    rules: [
      "command: twist knob, do: move knob to here",
      "command: mend box, do: move knob to box",
    ],
  });

  test("a part is in reach on a shut box, goes with it, and is neither listed nor taken", () => {
    expect(
      replies(
        game,
        "put pie in tray",
        "take box",
        "n",
        "i",
        "drop knob",
        "open box",
        "x box",
      ).slice(3),
    ).toEqual([
      "You are carrying a box (closed). In the tray is a pie.",
      "The knob is part of the box.",
      "You open the box. In the tray is a pie.",
      "The box is open and empty. In the tray is a pie.",
    ]);
  });

  test("a rule breaks one off and puts it back, and a save keeps either", () => {
    const broken = game.given("twist knob");
    for (const each of [broken, reloaded(broken)]) {
      expect(replies(each, "take knob")).toEqual(["You take the knob."]);
      expect(replies(reloaded(each.given("mend box")), "take knob")).toEqual([
        "The knob is part of the box.",
      ]);
    }
  });

  test("an owner's name tells one part from its like", () => {
    const pair = fen({
      kinds: ["nose: {name: nose}"],
      people: [
        "bob: {name: Bob, article: none, in: lane}",
        "ann: {name: Ann, article: none, in: lane}",
      ],
      objects: [
        "n1: {kind: nose, part-of: bob, description: Red.}",
        "n2: {kind: nose, part-of: ann, description: Snub.}",
      ],
    });
    expect(replies(pair, "x ann's nose", "x the nose of bob", "x nose", "ann", "x bob")).toEqual([
      "Snub.",
      "Red.",
      "Which do you mean, Bob's nose or Ann's nose?",
      "Snub.",
      "You see nothing special about Bob.",
    ]);
  });

  test("a follower's pannier can be filled, and says whose it is", () => {
    const mule = fen({
      people: ["mule: {name: mule, in: lane, follows: true}"],
      objects: ["bag: {name: pannier, part-of: mule, container: true}"],
    });
    expect(replies(mule.given("put pie in pannier"), "n", "take pie")).toEqual([
      expect.stringContaining("In the mule's pannier is a pie."),
      "You take the pie.",
    ]);
  });

  test("one who leaves takes their parts, and drops only what they held", () => {
    const troll = fen({
      people: ["troll: {name: troll, in: lane, wants: pie}"],
      objects: ["nose: {name: nose, part-of: troll}", "club: {name: club, in: troll}"],
    });
    expect(replies(troll.given("take pie"), "give pie to troll")[0]).toMatch(
      / \/ A club is left behind\.$/,
    );
  });

  test("what isn't listed can be taken by name, and is listed from then on", () => {
    const there = game.given("n", "e");
    expect(replies(there, "look", "take all")).toEqual([
      "Gate / You can go west.",
      "There is nothing to take.",
    ]);
    const moved = there.given("take pin", "drop pin");
    for (const each of [moved, reloaded(moved)])
      expect(replies(each, "look")[0]).toContain("You can see a pin here.");
  });

  test.each([
    [["lid: {name: lid, part-of: pei}"], 'Did you mean "pie"?'],
    [
      ["a: {name: a1, part-of: b}", "b: {name: b1, part-of: a}"],
      "these parts form a loop: a -> b -> a",
    ],
  ])("%j is a fault", (written, fault) => {
    expect(faultsIn(fenWith({ objects: written }))).toEqual([expect.stringContaining(fault)]);
  });
});
