import { expect, test } from "vitest";
import { exampleGame, inDecide } from "./support/example-game.ts";
import { sandbox } from "./support/sandbox.ts";
import { terminal } from "./support/terminal.ts";

const RIGHT = "\x1b[C";

test("--step draws a full-screen game's screen for the window", async () => {
  const box = sandbox();
  box.run("play ratrace -f mazes/sewers@1 --log log", [..."dd$"]);
  const term = await terminal(box);
  term.ludolog("replay log --step");
  await term.sees("turn 0 of 4");
  term.type(RIGHT);
  await term.sees(/Screen ──\nJen: 0 .*\n#\.J.*S.*RatMoved.*rats\.Jen\.steps: 0 → 1/s);
  term.resize(40, 30);
  await term.sees(/\n#{18} \| #{18} *\n#\.J.* \| .*S/);
  expect(term.screen()).not.toMatch(/[#.]…/);
  term.type(RIGHT + RIGHT);
  await term.sees(/> \$\n.*Output ──\n[^─]*file/is);
});

test("--step flags a crash, and m goes to it", async () => {
  const box = sandbox({
    "game.mjs": exampleGame(inDecide('if (line === "x") throw new Error("boom")')),
  });
  box.run("--plugin game.mjs play higher-lower --log log", ["a", "b", "x"]);
  const term = await terminal(box);
  term.ludolog("--plugin game.mjs replay log --step");
  await term.sees(/turn 0 of \d {2}Crash at turn 3/);
  term.type("m");
  await term.sees(/turn 3 of .*\n> x {2}\[Crash\].*boom/s);
});

test("a page's size follows what changed, not the size of the maze", () => {
  const box = sandbox();
  box.run("play ratrace --generate 1000x1000 -s1 --log log", [..."dsaw".repeat(25)]);
  const { status, stdout } = box.run("replay log --format html");
  expect(status).toBe(0);
  expect(stdout.length).toBeLessThan(100_000);
});

test("a screen that throws is shown as that, and the page is still made", () => {
  const broken = 'screen: { draw() { throw new Error("no ink") } }, view: (events)';
  const box = sandbox({ "game.mjs": exampleGame(["view: (events)", broken]) });
  box.run("--plugin game.mjs play higher-lower --log log", ["a"]);
  const { status, stdout } = box.run("--plugin game.mjs replay log --format html");
  expect(status).toBe(0);
  expect(stdout).toContain("Error: no ink");
});

test("a page that a browser couldn't hold is refused, with the part that fits", () => {
  const huge = 'prompt: ({ low, high }) => [String(low).padEnd(1e7, "a"),';
  const box = sandbox({
    "game.mjs": exampleGame(["MOST = 50", "MOST = 1000"]),
    "huge.mjs": exampleGame(["MOST = 50", "MOST = 1000"], ["prompt: ({ low, high }) => [", huge]),
  });
  const guesses = Array.from({ length: 25 }, (_, index) => index + 1);
  box.run("--plugin game.mjs play higher-lower -s1 --log log", guesses);
  const { status, stderr } = box.run("--plugin huge.mjs replay log --format html -o page");
  expect([status, box.exists("page")]).toEqual([2, false]);
  expect(stderr).toContain("log: the page would be over 200 MB; try --until 19, or --step");
});
