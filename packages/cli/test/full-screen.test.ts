import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";
import { terminal } from "./support/terminal.ts";

const [UP, DOWN, RIGHT, LEFT] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"];
const [CTRL_C, CTRL_U, CTRL_Z, ESCAPE, BACKSPACE] = ["\x03", "\x15", "\x1a", "\x1b", "\x7f"];
const LOG = "game.ludolog.jsonl";
const MAZE = "#########\n#J@...@S#\n#...@...#\n#########\n";
const corridor = (row) => `${"#".repeat(row.length)}\n${row}\n${"#".repeat(row.length)}\n`;

async function play(args, files, window) {
  const box = sandbox(files);
  const term = await terminal(box, window);
  term.ludolog(`${args} --log ${LOG}`);
  await term.sees(":help  :undo");
  expect(term.isFullScreen()).toBe(true);
  const press = (keys, expected) => {
    term.type(keys);
    return term.sees(expected);
  };
  const inputs = () =>
    box.log(LOG).flatMap(({ input }) => (typeof input === "string" ? input : []));
  return { box, term, press, inputs };
}

const race = (maze = MAZE, window = {}) =>
  play("play ratrace -f maze.txt", { "maze.txt": maze }, window);

function expectWholeLog(box, lastEvent) {
  expect(box.log(LOG).at(-1).events.at(-1).type).toBe(lastEvent);
  expect(box.run(["verify", LOG])).toMatchObject({ status: 0 });
}

describe("playing", () => {
  test("single keys and arrows move at once, and the scores keep up", async () => {
    const { term, press, inputs } = await race();
    await press("d", /^Jen: 1 {2}Steve: 0 {2}Sprouts left: 2.*#\.J\.\.\.@S#.*Jen eats/s);
    await press(LEFT, /^Jen: 1 {2}Steve: 1 {2}Sprouts left: 1.*#\.J\.\.\.S\.#/s);
    await press(DOWN + RIGHT + UP, "#.J....S#");
    expect(term.screen()).not.toContain("eats");
    expect(inputs()).toEqual([..."djkli"]);
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
  ])("with %j, colour is %s", async (env, isColoured) => {
    const { term } = await race(MAZE, { env });
    expect(term.raw.includes("\x1b[32m@")).toBe(isColoured);
  });

  test("a wide maze scrolls, splits when the rats part, and follows the window's size", async () => {
    const { term, press } = await race(corridor(`#&${".".repeat(96)}@#`), { cols: 61 });
    await term.sees(/^#&\.{59}$/m);
    await press("dl".repeat(5) + "l".repeat(85), /^#\.{5}J\.{54}$.*^\.{52}S\.{6}@#$/ms);
    term.resize(100, 24);
    await term.sees(/^#\.{5}J\.{84}S\.{6}@#$/m);
    term.resize(41, 8);
    await term.sees(/^#\.{5}J\.{12} \| \.{10}S\.{6}@#$/m);
    term.resize(2, 1);
    term.type("!");
    await expect.poll(term.isFullScreen, { timeout: 20_000 }).toBe(false);
  });

  test("the command line edits, recalls and cancels, and its keys move no rat", async () => {
    const { term, press, inputs } = await race();
    await press("ds:udx", /> :udx$/);
    await press(`${BACKSPACE}o${LEFT}${LEFT}n\r`, /#\.J\.\.\.@S#.*Move undone/s);
    await press(`:${UP}\r`, "#J@...@S#");
    await press(`:was${CTRL_U}:sad`, /> :sad$/);
    await press(ESCAPE, /! quit$/);
    await press(`:${BACKSPACE}:nonsense\r`, "There is no such command");
    expect(inputs()).toEqual(["d", "s", ":undo", ":undo", ":nonsense"]);
    expect(term.isFullScreen()).toBe(true);
  });

  test("saving asks in the footer, and Escape cancels it", async () => {
    const { box, press } = await race();
    await press("d$", "Save to which file?");
    await press(ESCAPE, "Nothing was saved.");
    await press("$saved.txt\r", "Save to saved.txt? (y or n)");
    await press("y\r", "Saved to saved.txt.");
    expect(box.read("saved.txt")).toBe(MAZE.replace("J@", ".J"));
    await press("d", "#..J..@S#");
  });

  test("help that is longer than the window is paged", async () => {
    const { term, press, inputs } = await race(MAZE, { rows: 12 });
    await press(":help\r", /^Rat Race\n.*Space: more/s);
    expect(term.screen()).not.toContain("Show this help.");
    await press(DOWN, /^Jen \(J\) and Steve/);
    await press(" ", /Show this help\..*Space or q: back/s);
    await press(" ", "#J@...@S#");
    await press(":help\r", "Space: more");
    await press("d", "#.J...@S#");
    expect(inputs()).toEqual([":help", ":help", "d"]);
  });

  test("a resumed game is in full screen again", async () => {
    const { term, press } = await race();
    await press("d!", "Goodbye.");
    await term.atShell();
    term.ludolog(`resume ${LOG}`);
    await term.sees(/^Jen: 1.*#\.J\.\.\.@S#.*! quit$/s);
    expect(term.isFullScreen()).toBe(true);
  });
});

describe("stopping", () => {
  test.each([
    ["Ctrl-Z", (term) => term.type(CTRL_Z)],
    ["SIGTSTP", (term) => process.kill(term.pid(), "SIGTSTP")],
  ])("%s gives the terminal back, and fg takes it again at its new size", async (_, stop) => {
    const { box, term, press } = await race();
    for (const rows of [12, 30]) {
      stop(term);
      await term.exitsWith(148);
      term.resize(80, rows);
      await press("fg\r", new RegExp(`^Jen: 0(.*\n){${rows - 1}}:help`));
    }
    await press("d", "#.J...@S#");
    term.type("!");
    await term.exitsWith(0);
    expectWholeLog(box, "session.Left");
  });

  test("Ctrl-Z does no harm where no shell could bring the game back", async () => {
    const box = sandbox({ "maze.txt": MAZE });
    const term = await terminal(box);
    term.type("exec sh run.sh play ratrace -f maze.txt\r");
    await term.sees("Sprouts left: 3");
    term.type(CTRL_Z);
    await expect.poll(() => term.raw.split("\x1b[?1049h").length, { timeout: 20_000 }).toBe(3);
    term.type("d");
    await term.sees("#.J...@S#");
  });
});

describe("however the game ends, the terminal is restored and the log is whole", () => {
  test.each([
    ["!", (term) => term.type("!")],
    [":quit", (term) => term.type(":quit\r")],
    ["Ctrl-C", (term) => term.type(CTRL_C)],
    ["Ctrl-C in a question", (term) => term.type(`$half${CTRL_C}`)],
    ["SIGTERM", (term) => process.kill(term.pid(), "SIGTERM")],
  ])("%s", async (_, end) => {
    const { box, term, press } = await race();
    await press("d", "Jen: 1");
    end(term);
    await term.exitsWith(0);
    expect(term.screen()).toContain("Goodbye. Jen ate 1 sprout and Steve ate 0 sprouts.");
    expectWholeLog(box, "session.Left");
  });

  test("the terminal closing", async () => {
    const { box, term, press } = await race();
    await press("d", "Jen: 1");
    term.hangUp();
    await expect.poll(() => box.read(LOG), { timeout: 20_000 }).toContain("session.Left");
    expectWholeLog(box, "session.Left");
  });

  test("winning, with keys to spare", async () => {
    const { box, term, press } = await race();
    await press("djsd", "Sprouts left: 1");
    term.type("dddd");
    await term.exitsWith(0);
    expect(term.screen()).toMatch(/Jen ate 2 sprouts and Steve ate 1 sprout\.\nJen wins!/);
    expectWholeLog(box, "session.Finished");
  });

  const FRAGILE = `
    import * as Schema from "${import.meta.resolve("effect/Schema")}";
    const snap = () => { throw new Error("Snap"); };
    export default {
      about: { name: "fragile", title: "Fragile", summary: "Breaks", rules: 1, help: [] },
      events: Schema.Struct({ type: Schema.Literal("Pressed") }),
      initial: () => 0,
      decide: (key) => (key === "x" ? snap() : [{ type: "Pressed" }]),
      cheat: () => [],
      evolve: (count) => count + 1,
      view: () => [],
      prompt: () => [],
      history: () => [],
      screen: { draw: (count) => (count === 2 ? snap() : ["Presses: " + count]) },
    };`;
  const fragile = () => play("play fragile --plugin ./fragile.mjs", { "fragile.mjs": FRAGILE });

  test("a game that throws", async () => {
    const { box, term, press } = await fragile();
    await press("a", "Presses: 1");
    term.type("x");
    await term.exitsWith(1);
    expect(term.screen()).toMatch(/The game crashed: Error: Snap\nThe log is game/);
    expect(box.log(LOG).at(-1)).toMatchObject({ turn: 2, events: [{ type: "session.Crashed" }] });

    const verified = box.run(["verify", LOG, "--plugin", "./fragile.mjs"]);
    expect(verified).toMatchObject({ status: 1, stdout: expect.stringContaining("Snap") });
  });

  test("a game that throws while it draws", async () => {
    const { box, term } = await fragile();
    term.type("aa");
    await term.exitsWith(1);
    expect(term.raw).toContain("Error: Snap");
    expect(box.log(LOG).at(-1)).toMatchObject({ turn: 2, events: [{ type: "session.Crashed" }] });
  });
});
