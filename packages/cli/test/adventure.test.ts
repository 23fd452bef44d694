import { describe, expect, test } from "vitest";
import { endlessWorld, largeWorld, solverPuzzle } from "../../../bench/worlds.ts";
import { MILL } from "../../games/src/adventure/worlds/mill.test-world.ts";
import { sandbox } from "./support/sandbox.ts";
import { terminal } from "./support/terminal.ts";

const FAULTY = MILL.replace("north: loft", "north: lofy").replace("weight: 1", "wieght: 1");
const FAULTS = [
  'w.yaml:9:14: there is no room "lofy". Did you mean "loft"?',
  'w.yaml:21:35: unknown field "wieght". Did you mean "weight"?',
].join("\n");
const KEYLESS = MILL.replace("in: loft, weight", "in: cellar, weight");

describe("world check", () => {
  test("passes a sound world, and a built-in one", () => {
    const box = sandbox({ "w.yaml": MILL });
    expect(box.run("world check w.yaml")).toMatchObject({
      status: 0,
      stdout: "w.yaml has no faults.\n",
    });
    expect(box.run("world check worlds/skerry@1").status).toBe(0);
  });

  test("lists the faults, with which play, solve and map refuse the world", () => {
    const box = sandbox({ "w.yaml": FAULTY });
    expect(box.run("world check w.yaml")).toMatchObject({
      status: 1,
      stdout: `${FAULTS}\nw.yaml has 2 faults.\n`,
    });
    for (const command of ["play adventure -f", "world solve", "world map"]) {
      expect(box.run(`${command} w.yaml`)).toEqual({
        status: 2,
        stdout: "",
        stderr: `ludolog: ${FAULTS}\n`,
      });
    }
  });

  test("a warning is no failure, and a missing file is bad usage", () => {
    const box = sandbox({ "w.yaml": KEYLESS });
    const { status, stdout } = box.run("world check w.yaml");
    expect(stdout).toContain('w.yaml:15:3: warning: the room "cellar" is unreachable');
    expect(status).toBe(0);
    expect(box.run("world check none.yaml")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("none.yaml"),
    });
  });

  test("places are the same in a file saved by Windows", () => {
    const box = sandbox({
      "w.yaml": Buffer.from(`\ufeff${FAULTY.replaceAll("\n", " \r\n")}`, "utf16le"),
    });
    expect(box.run("world check w.yaml").stdout).toContain(FAULTS);
  });
});

describe("world solve", () => {
  test.each(["worlds/skerry@1", "puzzle.yaml"])(
    "prints what wins %s when piped into play",
    (file) => {
      const box = sandbox({ "puzzle.yaml": solverPuzzle() });
      const solved = box.run(`world solve ${file} -s11`);
      expect(solved.status).toBe(0);
      expect(box.run(`play adventure -f ${file} -s11`, solved.stdout).stdout).toContain("You win");
    },
  );

  test("names the seed when the monsters' luck is all that stands in the way", () => {
    const box = sandbox({
      "w.yaml": `{title: T, start: a, health: 1, monsters: {m: {name: wolf, in: b, attacks: 0.5, armour: 9}},
  rooms: {a: {name: A, then: b}, b: {name: B, exits: {up: {to: c, door: d}}}, c: {name: C, ends: win}},
  doors: {d: {name: hatch}}}`,
    });
    const verdicts = [0, 1, 2, 3].map((seed) => box.run(`world solve w.yaml -s${seed}`));
    expect(verdicts.map(({ stdout }) => stdout)).toContain("open hatch\nup\n");
    expect(verdicts.map(({ stderr }) => stderr).join()).toMatch(/no win exists with seed \d\./);
  });

  test("stops before a large budget fills the memory", () => {
    const box = sandbox({ "w.yaml": endlessWorld(20, 15, 0) });
    const env = { NODE_OPTIONS: "--max-old-space-size=64" };
    expect(box.run("world solve w.yaml --budget 10000000", "", env)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("No more fit in memory"),
    });
  });

  test("tells no win from no budget", () => {
    const box = sandbox({ "mill.yaml": MILL, "keyless.yaml": KEYLESS });
    expect(box.run("world solve keyless.yaml")).toEqual({
      status: 1,
      stdout: "",
      stderr: "keyless.yaml: no win exists.\n",
    });
    expect(box.run("world solve mill.yaml --budget 2")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("ran out of budget after the work of 2 states"),
    });
  });
});

test("world map prints a Mermaid flowchart", () => {
  const { status, stdout } = sandbox({ "w.yaml": MILL }).run("world map w.yaml");
  expect(stdout).toMatch(/^flowchart TD\n.*Mill Yard.*iron key.*oak hatch/s);
  expect(status).toBe(0);
});

test("$ writes a world that starts where the player left off", () => {
  const box = sandbox({ "w.yaml": MILL });
  box.run("play adventure -f w.yaml", [
    "n",
    "take key",
    "s",
    "open hatch with key",
    "d",
    "$",
    "later.yaml",
    "y",
  ]);
  expect(box.run("world check later.yaml").status).toBe(0);
  expect(
    box.run("play adventure -f later.yaml", ["i", "take lamp", "u", "whistle"]).stdout,
  ).toMatch(/Cellar.*stands open.*carrying an iron key.*You win/s);
});

describe("--save-back", () => {
  const SAVE_BACK = "play adventure -f w.yaml --save-back";

  test("goes on from run to run, and keeps the first original", () => {
    const box = sandbox({ "w.yaml": MILL });
    box.run(SAVE_BACK, ["n", "take key"]);
    box.run(SAVE_BACK, ["s", "drop key", "!"]);
    expect(box.run("play adventure -f w.yaml").stdout).toContain("an iron key and a millstone");
    expect(box.read("w.yaml.orig")).toBe(MILL);
    expect(box.list()).toEqual(["home", "w.yaml", "w.yaml.orig"]);
  });

  test.each(["win", "lose"])("leaves the file alone if you %s", (ending) => {
    const world = MILL.replace("then: yard", `ends: ${ending}`);
    const box = sandbox({ "w.yaml": world });
    expect(box.run(SAVE_BACK, ["whistle"]).stdout).toContain(`You ${ending}`);
    expect(box.read("w.yaml")).toBe(world);
    expect(box.exists("w.yaml.orig")).toBe(false);
  });

  test("leaves alone a file that changed during play", async () => {
    const box = sandbox({ "w.yaml": MILL });
    const running = box.start(SAVE_BACK);
    await expect.poll(() => running.stdout, { timeout: 20_000 }).toContain("Mill Yard");
    box.write("w.yaml", KEYLESS);
    running.child.stdin.end("n\n");
    await running.ended;
    expect(box.read("w.yaml")).toBe(KEYLESS);
  });
});

test("stats show the best score for each world", () => {
  const box = sandbox({ "w.yaml": MILL.replace("weight: 1", "points: 4") });
  const shed = ["take key", "open door with key", "n", "take kite", "s", "s"];
  box.run("play adventure -f worlds/shed@1", shed);
  box.run("play adventure -f worlds/shed@1", ["look"]);
  box.run("play adventure -f w.yaml", ["n", "take key"]);
  expect(box.run("stats").stdout).toBe(`Adventure
The Shed: best score 10 of 10 points, won in 7 moves
The Mill: best score 4 of 4 points, unfinished after 2 moves
`);
});

test("the benchmark's walk takes a move for each command", () => {
  const { text, commands } = largeWorld(100);
  const { stdout } = sandbox({ "w.yaml": text }).run("play adventure -f w.yaml", [
    ...commands,
    ...commands,
  ]);
  expect(stdout).toContain(`You have made ${2 * commands.length} moves.`);
});

describe("--realtime", () => {
  test.each(["0", "-1", "soon", "1e3"])("%s is refused", (seconds) => {
    const { status, stderr } = sandbox().run(`play adventure --realtime=${seconds}`);
    expect(stderr).toContain("a number of seconds from 0.05");
    expect(status).toBe(2);
  });

  test("monsters move while a line is half typed, which survives, and the log verifies", async () => {
    const box = sandbox({ "w.yaml": MILL.replace("wanders: 0.5", "wanders: 1") });
    const term = await terminal(box, { rows: 60 });
    term.ludolog("play adventure -f w.yaml --realtime 0.2 --log run.jsonl");
    await term.sees("Mill Yard");
    term.type("x mill");
    await term.sees(/> x mill$/);
    const arrivals = () => term.raw.split("A grey rat arrives").length;
    const before = arrivals();
    await expect.poll(arrivals, { timeout: 20_000 }).toBeGreaterThan(before);
    await term.sees(/The grey rat leaves, heading north\.\n> x mill$/);
    expect(term.screen().match(/x mill/g)).toHaveLength(1);
    term.type("stone\r");
    await term.sees("nothing special about the millstone");
    term.type("!\r");
    await term.exitsWith(0);

    const ticks = box.log("run.jsonl").filter(({ input }) => input?.type === "tick");
    const moves = box.run("replay run.jsonl").stdout.match(/grey rat (arrives|leaves)/g);
    expect(moves).toHaveLength(ticks.length + 1);
    expect(box.run("verify run.jsonl").status).toBe(0);
  });
});
