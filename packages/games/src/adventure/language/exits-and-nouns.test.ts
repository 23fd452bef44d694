import { scenario } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import adventure from "../index.ts";

const file = `
title: Lab
start: hall
rooms:
  hall:
    name: Great Hall
    scenery: {red lever/blue lever: Stiff.}
    exits:
      north: wing
      southeast: den
      down: cellar
      pull red lever: den
      polish lamp: den
  wing: {name: West Wing, exits: {south: hall}}
  den: {name: Den, exits: {nw: hall}}
  cellar: {name: Cellar, dark: true, exits: {up: hall}}
objects:
  c1: &coin {name: gold coin, in: hall}
  c2: *coin
  c3: *coin
  iron: {name: iron key, in: hall}
  brass: {name: brass key, in: hall}
  hat: {name: hat, carried: true}
  lamp: {name: brass lamp, in: hall, aliases: lantern}
  oil: {name: lamp oil, in: hall}
  box: {name: box, in: hall, state: closed}
  table: {name: table, in: hall, surface: true, fixed: true}
  pen: {name: pen, in: table}
  bag: {name: bag, in: den}
monsters:
  seal: {name: seal, in: hall, wants: hat}
`;
const lab = () => scenario(adventure, { file });
const NO_EXIT = "You can't go that way.";

test.each([
  ["go north west", NO_EXIT],
  ["go north-east", NO_EXIT],
  ["north west", NO_EXIT],
  ["walk to the north east", NO_EXIT],
  ["go west", NO_EXIT],
  ["put on hat", "There is no need to wear the hat. Carrying is enough."],
  ["wear hat", "There is no need to wear the hat. Carrying is enough."],
  ["remove hat", "You are carrying the hat, not wearing it."],
  ["take off the hat", "You are carrying the hat, not wearing it."],
  ["put hat under table", "You can put things in or on something, or drop them."],
  ["put hat on", "What do you want to put the hat on?"],
  ["put hat through table", 'I understood only as far as "put hat".'],
  ["take lamp from table", `You can't see any "lamp" there.`],
  ["put bag", `You can't see any "bag" here.`],
  ["feed seal", "What do you want to feed the seal with?"],
  ["give seal", "What do you want to give the seal?"],
  ["drop coins", "You aren't carrying the gold coin."],
  ["take both coins", 'There are more than two. Say "two" or "all".'],
  ["take pen, lamp, and the bag", `You can't see any "bag" here.`],
  ["tie hat to table", "You can't see how to use the hat here."],
  ["x me", "You look much as usual."],
])("%j gets one reply and takes no move", (line, reply) => {
  const { output, state } = lab().when(line);
  expect([output, state.moves]).toEqual([[reply], 0]);
});

test.each([
  [["take coin"], "You take a gold coin."],
  [["take coins"], "You take three gold coins."],
  [["feed seal", "the hat"], "The seal takes the hat"],
  [["give seal", "hat"], "The seal takes the hat"],
  [["take lmap", "oops lamp"], "You take the brass lamp."],
  [["take key", "bras", "oops brass"], "You take the brass key."],
  [["take lamp", "oops pen"], "After a word that I don't know"],
  [["x iron key", "take the other key"], "You take the brass key."],
  [["x brass key", "take the other one"], "You take the iron key."],
  [["what is on the table?"], "On the table is a pen."],
  [["x hall"], "a box (closed)"],
  [["take coins", "d", "drop coin", "take it"], `It is too dark to see.`],
  [["take coins", "d", "drop coin", "take coin"], "too dark to find the other gold coin"],
  [["n", "polish the hat"], "Nothing happens."],
  [["n", "?"], "This world has no way to win"],
])("%j ends with %j", (lines, reply) => {
  lab()
    .given(...lines.slice(0, -1))
    .when(lines.at(-1))
    .thenShows(reply);
});

test("a question is not asked again by a tick", () => {
  const restless = scenario(adventure, { file: file.replace("wants: hat", "attacks: 1") });
  const { output } = restless.given("take key").when({ type: "tick" }).thenShows("attacks you");
  expect(output.join()).not.toContain("Which");
});

describe("an exit in other words", () => {
  test.each([
    ["go south-east", "den"],
    ["polish the brass lamp", "den"],
    ["polish lantern", "den"],
    ["x lamp then polish it", "den"],
    ["tug the red lever", "den"],
    ["polish lamp oil", "hall"],
    ["push red lever", "hall"],
    ["pull blue lever", "hall"],
    ["polish brass key", "hall"],
    ["go north south", "hall"],
  ])("%j ends in the %s", (line, room) => {
    expect(lab().when(line).state.room).toBe(`room:${room}`);
  });

  test("a hint still has words for a deed that an exit has taken over", () => {
    const trapped = `title: T
start: a
rooms:
  a: {name: A, exits: {take idol: pit, out: {to: b, needs: idol}}}
  b: {name: B, ends: win}
  pit: {name: Pit, ends: lose}
objects: {idol: {name: gold idol, in: a}}`;
    const start = scenario(adventure, { file: trapped });
    start.when(start.when("?").events[0].plan.join(". ")).thenShows("You win");
  });

  const boathouse = () =>
    scenario(adventure, { file: "worlds/skerry@1" }).given("e. open the boathouse. n. take rope");

  test.each([
    "tie the rope to the iron stake",
    "attach rope to stake",
    "put rope on stake",
    "fasten the coil of rope round the stake",
    "climb down the rope",
  ])("%j goes down the skerry's cliff", (line) => {
    const cliff = boathouse().given("s. w. n. follow the sheep track. follow track");
    expect(cliff.when(line).state.room).toBe("room:ledge");
  });

  test("the skerry knows the words of its own prose and puzzles", () => {
    boathouse().when("tie rope").thenShows("can't see how to use the coil of rope here");
    boathouse().when("x dinghy").thenShows(`can't see any "dinghy"`);
    boathouse().when("x boathouse").thenShows("There is no boat");
    boathouse().given("s").when("x boathouse").thenShows("Tarred planks");
  });
});
