import { scenario } from "@ludolog/core";
import { expect, test } from "vitest";
import adventure from "../index.ts";

const start = scenario(adventure, { file: "worlds/skerry@2" });
const lantern = start.given(
  "n. e. make tea. take all. w. cut petticoat. w. give spoon to jackdaw",
  "e. s. e. feed seal. n. take oil. s. w. n. n. fix clockwork. u",
);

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
