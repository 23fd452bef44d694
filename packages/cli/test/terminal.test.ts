import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";
import { terminal } from "./support/terminal.ts";

const KEY = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", end: "\x1b[F" };
const withWords = () => sandbox({ "words.txt": "banana" });
const PLAY = "play hangman -f words.txt -s1 --log log";
const inputsOf = (box) =>
  box
    .log("log")
    .slice(2)
    .map(({ input }) => input);

describe("the prompt", () => {
  test("edits and recalls lines, and Ctrl-C leaves", async () => {
    const box = withWords();
    const term = await terminal(box);
    term.ludolog(PLAY);
    await term.sees(/left\)\.\n>$/);
    term.type(`x${KEY.left}a\r`);
    await term.sees("-a----");
    term.type(`${KEY.up}\r`);
    await term.sees("-a-a--");
    term.type("half\x03");
    await term.sees("Goodbye.");
    await term.exitsWith(0);
    expect(inputsOf(box)).toEqual(["ax", "ax", { type: "leave" }]);
  });

  test("survives Ctrl-Z and fg, and ends on Ctrl-D", async () => {
    const box = withWords();
    const term = await terminal(box);
    term.ludolog(PLAY);
    await term.sees(/\n>$/);
    term.type("\x1a");
    await term.sees("Stopped");
    await term.atShell();
    term.type("fg\r");
    await term.sees(/\n>$/);
    term.type("b\r");
    await term.sees("b-----");
    term.type("\x04");
    await term.exitsWith(0);
  });

  test("shows each pasted line above its own reply", async () => {
    const term = await terminal(withWords());
    term.ludolog(PLAY);
    await term.sees(/\n>$/);
    term.type("a\rz\rb\r");
    await term.sees(/\n> a\nYes, A[^>]*\n> z\nThere is no Z[^>]*\n> b\nYes, B[^>]*\n>$/);
  });

  test("comes only once the turn is flushed to disk", async () => {
    const box = withWords();
    box.write(
      "spy.cjs",
      `const fs = require("fs");
      const flush = fs.fdatasyncSync;
      fs.fdatasyncSync = (descriptor) => {
        flush(descriptor);
        fs.writeSync(1, "[" + (fs.readFileSync("log", "utf8").split("\\n").length - 2) + " flushed]\\n");
      };`,
    );
    const term = await terminal(box, { env: { NODE_OPTIONS: "--require ./spy.cjs" } });
    term.ludolog(PLAY);
    await term.sees(/\[1 flushed\]\nWelcome.*\n>$/s);
    term.type("a\r");
    await term.sees(/> a\n\[2 flushed\]\nYes, A.*\n>$/s);
  });

  test("wraps prose between words", async () => {
    const term = await terminal(withWords(), { cols: 44, rows: 60 });
    term.ludolog(PLAY);
    await term.sees(/\n>$/);
    term.type(":help\r");
    await term.sees(
      "Find the secret word by guessing letters. A\nright guess uncovers only the first hidden\n",
    );
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
  ])("with %j has colour: %s", async (env, inColour) => {
    const term = await terminal(withWords(), { env });
    term.ludolog(PLAY);
    await term.sees(/\n>$/);
    term.type("z\r");
    await term.sees("There is no Z.");
    expect(term.raw.includes("\x1b[31mThere is no Z.")).toBe(inColour);
  });
});

test("a bare ludolog offers the games and the latest unfinished session", async () => {
  const box = withWords();
  box.run("play hangman -f words.txt", ["n"]);
  const term = await terminal(box);
  term.ludolog("");
  await term.sees(/> r +resume +Go on with hangman, from turn 2\n +1 +hangman /);
  term.type("\r");
  await term.sees(/--n---.*\n>$/s);
  term.type("!\r");
  await term.exitsWith(0);

  term.ludolog("");
  await term.sees("> r");
  term.resize(40, 24);
  await term.sees("Each right guess …\n");
  term.type(`${KEY.down}\r`);
  await term.sees(/Welcome to Hangman.*\n>$/s);
});

test("replay --step moves through time, jumps and searches", async () => {
  const box = withWords();
  box.run(PLAY, [..."azbqa"]);
  const term = await terminal(box);
  term.ludolog("replay log --step");
  await term.sees(/turn 0 of 6.*Welcome/s);
  term.type(KEY.right);
  await term.sees(/turn 1 of 6\n> a.*Yes, A.*LetterRevealed.*round.shown: "------" → "-a----"/s);
  term.type(KEY.end + KEY.left);
  await term.sees("turn 5 of 6");
  term.type("3\r");
  await term.sees("turn 3 of 6\n> b");
  term.type("/lettermissed\r");
  await term.sees("turn 4 of 6\n> q");
  term.type("n");
  await term.sees("turn 2 of 6\n> z");
  term.type("g99\r");
  await term.sees("There is no turn 99.");
  term.resize(80, 8);
  await term.sees("↓ for more");
  term.type(KEY.down.repeat(30));
  await term.sees("round.missesLeft: 10 → 9");
  term.type("q");
  await term.exitsWith(0);
});

describe("a dumb terminal", () => {
  async function dumbTerminal(box, args) {
    const term = await terminal(box);
    term.type(`TERM=dumb sh run.sh ${args}\r`);
    return term;
  }
  const sentBetween = ({ raw }, first, last) => raw.slice(raw.indexOf(first), raw.indexOf(last));

  test("has a menu that is typed into, and is sent no codes", async () => {
    const term = await dumbTerminal(sandbox(), "");
    await term.sees(/\n4 +rps .*q to quit:$/s);
    term.type("chess\r");
    await term.sees(/chess\n.*q to quit:$/);
    term.type("4\r");
    await term.sees(/Round 1.*\n>$/);
    term.type("r\r");
    await term.sees(/You chose rock.*\n>$/s);
    term.type("\x03");
    await term.exitsWith(0);
    expect(sentBetween(term, "Ludolog", "To go on")).toMatch(/^Ludolog[^\p{Cc}]*(\r\n\P{Cc}*)+$/u);
  });

  test.each(["q\r", "\x04"])("leaves the menu on %j", async (keys) => {
    const term = await dumbTerminal(sandbox(), "");
    await term.sees(/q to quit:$/);
    term.type(keys);
    await term.exitsWith(0);
  });

  test("rubs out with Backspace and Ctrl-U", async () => {
    const box = withWords();
    const term = await dumbTerminal(box, PLAY);
    await term.sees(/\n>$/);
    term.type("zz\x15x\x7fa\r");
    await term.sees(/-a----.*\n>$/s);
    term.type("\x04");
    await term.exitsWith(0);
    expect(inputsOf(box)).toEqual(["a", { type: "leave" }]);
  });

  test("is told that it can't step through a log", async () => {
    const box = withWords();
    box.run(PLAY, ["a"]);
    const term = await dumbTerminal(box, "replay log --step");
    await term.sees("TERM=dumb;");
    await term.exitsWith(2);
  });
});

test("a field of wide characters slides to keep the cursor in the window", async () => {
  const term = await terminal(sandbox(), { cols: 20 });
  term.ludolog("play ratrace");
  await term.sees(":help");
  term.type(":一二三四五六七八九十百千");
  await term.sees(/\n> 五六七八九十百千$/);
  term.type("\x1b[H");
  await term.sees(/\n> :一二三四五六七八$/);
  term.type(`${KEY.end}e\u0301\x7f!`);
  await term.sees(/\n> 五六七八九十百千!$/);
});

test.each([
  [75, /^0x9560 \S{30} 0x9650 COINCIDE\S{22}$/m],
  [74, /^\S{30} COINCIDE\S{22}$/m],
  [61, /^\S{30} COINCIDE\S{22}$/m],
  [60, /^COINCIDE\S{22}$.*^Words:[A-Z\s]+COINCIDE/ms],
  [30, /^COINCIDE\S{22}$.*^Words:[A-Z\s]+COINCIDE/ms],
])("Fallout's dump is whole in %d columns", async (cols, drawing) => {
  const term = await terminal(sandbox(), { cols, rows: 70 });
  term.ludolog("play fallout -s1");
  await term.sees(/Likeness: letters.*\n>$/s);
  expect(term.screen()).toMatch(drawing);
  expect(term.screen().match(/(?<!\S)\S{30}(?!\S)/g)).toHaveLength(40);
});
