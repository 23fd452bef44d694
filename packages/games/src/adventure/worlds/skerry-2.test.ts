import { scenario } from "@ludolog/core";
import { expect, test } from "vitest";
import adventure from "../index.ts";
import { solveSession } from "../solver/session.ts";

const start = scenario(adventure, { file: "worlds/skerry@2" });
const TO_LANTERN = [
  "n. e. make tea. take all. w. cut petticoat. w. give spoon to jackdaw",
  "e. s. e. feed seal. n. take oil. s. w. n. n. fix clockwork. u",
].flatMap((line) => line.split(". "));
const lantern = start.given(...TO_LANTERN);

test("it is the default world", () => {
  scenario(adventure).thenShows("The Keeper of Gannet Skerry");
});

test.each([
  ["fill lamp with oil", "The oil gulps"],
  ["fill the lamp", "The oil gulps"],
  ["pour oil", "The oil gulps"],
  ["put oil in lamp", "The oil gulps"],
  ["tip the can into the burner", "The oil gulps"],
  ["use paraffin on lamp", "The oil gulps"],
  ["fit wick to lamp", "You thread the wick"],
  ["install the wick", "You thread the wick"],
  ["put wick in holder", "You thread the wick"],
  ["put prism in gap", "the lens is whole"],
  ["put the prism back", "the lens is whole"],
  ["repair the lens", "the lens is whole"],
  ["install prism", "the lens is whole"],
])("the finale accepts %j", (line, reply) => {
  lantern.when(line).thenShows(reply);
});

test.each(["light lamp", "light the wick with a match", "turn on the light", "strike match"])(
  "%j lights the lamp, once it is ready",
  (line) => {
    lantern.when(line).thenShows("Not yet");
    lantern.given("fill lamp. fit wick. fit prism").when(line).thenShows("You win");
  },
);

test("a question about the boat goes to Morag, not to the clock", () => {
  start.given("n. e").when("ask morag about the mail boat").thenShows("My sister's boy");
});

const KITCHEN = "n. e";
const CAIRN = "n. w";
const BELL = "take shackle. n. w. w. fix bell";

test.each([
  ["look", "look for dinghy", "on its way to Norway"],
  ["look", "call for help", "the light, or the fog bell"],
  ["look", "wait 60 minutes", "mend the fog bell and WAIT FOR BOAT"],
  ["e", "pet the seal", "wet sofa"],
  ["e", "take a pebble", "put it back"],
  ["e", "x hollow", "It has a seal in it"],
  ["n", "listen", "The swearing goes on"],
  ["n", "look through the window", "with one foot up"],
  [KITCHEN, "who are you", "Morag Isbister"],
  [KITCHEN, "ask about the board", "The Lighthouse Board"],
  [KITCHEN, "ask about her nephew", "Davie"],
  [KITCHEN, "thank morag", "Aye, well"],
  [`${KITCHEN}. make tea`, "x kettle", "done its duty"],
  [`${KITCHEN}. take spoon`, "show spoon to morag", "he'll trade"],
  [CAIRN, "pay respects", "bare your head"],
  [CAIRN, "feed jackdaw", "It wants silver"],
  ["n. n", "x pin", "nothing left of it"],
  ["n. n. u. e", "signal the boat", "the light, or the fog bell"],
  [BELL, "look for the boat", "Not in sight yet"],
  [BELL, "wait until 11", "WAIT FOR BOAT up to half an hour"],
])("after %j, a newcomer's %j is answered", (before, line, reply) => {
  start.given(before).when(line).thenShows(reply);
});

test("waiting for the boat never runs into her last hour", () => {
  const waited = start.given(BELL, ...Array(10).fill("wait for boat"));
  waited.when("time").thenShows("in 60 minutes");
});

test.each([0, 150])(
  "with the shackle in hand and %i minutes lost, no plan on the way waits hours for the bell",
  (minutes) => {
    let scene = start.given("take shackle", ...Array(minutes).fill("wait"));
    for (const line of TO_LANTERN) {
      scene = scene.when(line);
      expect(solveSession(scene.session, 30_000)._unsafeUnwrap().length, line).toBeLessThan(45);
    }
  },
  60_000,
);

test("doing only what ? says to try wins, after the author's hints", () => {
  let scene = start;
  let advice = 0;
  for (let step = 0; step < 150 && scene.state.ending === undefined; step++) {
    scene = scene.when("?");
    const [reply] = scene.output;
    if (reply.startsWith("Try: ")) scene = scene.when(reply.replace("Try: ", ""));
    else advice++;
  }
  scene.thenShows("You win");
  // How many of the hints come up depends on the route that the solver takes.
  expect(advice).toBeGreaterThan(5);
}, 60_000);
