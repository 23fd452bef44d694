import { chmodSync, rmSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const LOG = "a.ludolog.jsonl";
const withWords = (files = {}) => sandbox({ "words.txt": "banana\nParis\n", ...files });
const PLAY = `play hangman -f words.txt -s1 --log ${LOG}`;

describe("options", () => {
  test.each([
    "hangman -g12 -s7 -fwords.txt -n",
    "hangman -N -F words.txt -S 7 -G 12",
    "-S7 -G12 hangman -NFwords.txt",
    "hangman --guesses 12 --seed=7 --file words.txt --names",
  ])("play %s", (args) => {
    const { stdout, status } = withWords().run(`play ${args}`);
    expect(stdout).toMatch(/Seed: 7\n.*words.txt \(2 words.*12 wrong guesses left/s);
    expect(status).toBe(0);
  });

  test("the largest seed is kept exactly, and the default comes from the clock", () => {
    const box = sandbox();
    expect(box.run("play hangman -s9007199254740991").stdout).toContain("Seed: 9007199254740991\n");
    const earliest = Date.now();
    const seed = Number(/Seed: (\d+)/.exec(box.run("play hangman").stdout)[1]);
    expect(seed).toBeGreaterThanOrEqual(earliest);
    expect(seed).toBeLessThanOrEqual(Date.now());
  });

  test("a game's help lists its options", () => {
    const { stdout, status } = sandbox().run("play hangman --help");
    expect(stdout).toMatch(/--seed.*--file.*--guesses.*--reveal-all/s);
    expect(status).toBe(0);
  });
});

test.each([
  ...["9007199254740992", "-1", "1.5", "1e3", "0x10", "seven"].map((seed) => [
    `play hangman -s ${seed}`,
    /whole number from 0 to 9007199254740991/,
  ]),
  ["play hangman -g", /argument missing/],
  ["play hangman --reveal", /unknown option '--reveal'/],
  ["play hangman words.txt", /too many arguments.*with -f/],
  ["hangman", /Try "ludolog play hangman"/],
  ["play ratrace -f pantry", /Did you mean mazes\/pantry@1/],
  ["play hangman-career -f .", /must hold easy.txt, medium.txt and hard.txt/],
  ["play", /name a game/],
  ["play chess", /no game "chess".*hangman/],
  ["dance", /unknown command 'dance'/],
  ["play hangman -f missing.txt", /missing.txt: .*no such file/],
  ["play hangman -f .", /it is a folder/],
  ["play hangman -f picture.png", /binary file/],
  ["play hangman -f /dev/zero", /larger than the limit of 64 MiB/],
  ["play hangman -f names.txt", /names.txt: no usable word.*-n/],
  ["play hangman --log words.txt", /never overwrites/],
  ["play hangman --log nowhere/a", /can't create the log: no such file/],
  ["resume", /there is no log/],
  ["replay words.txt", /words.txt:1: this is not a Ludolog log/],
  ["replay picture.png", /binary file/],
  ["replay .", /it is a folder/],
])("%s gets one message, status 2 and no log", (command, message) => {
  const box = withWords({
    "picture.png": Buffer.from([137, 80, 78, 71, 0, 0]),
    "names.txt": "Rome",
  });
  const before = box.list();
  const { status, stdout, stderr } = box.run(command);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([status, stdout]).toEqual([2, ""]);
  expect(box.list()).toEqual(before);
  expect(box.read("words.txt")).toBe("banana\nParis\n");
});

describe("piped input", () => {
  test.each(["a\nb\n", "a\nb", "a\r\nb\r\n", "\ufeffa\nb\n"])(
    "%j is read whole and echoed",
    (input) => {
      expect(withWords().run(PLAY, input).stdout.match(/^> .*/gm)).toEqual(["> a", "> b"]);
    },
  );

  test("no line is dropped from a long input", () => {
    expect(withWords().run(PLAY, "a\n".repeat(40_000)).stdout.match(/^> a$/gm)).toHaveLength(
      40_000,
    );
  });

  test.each([[["$"]], [["$", "out.txt"]]])("ends cleanly after %j", (input) => {
    const box = withWords();
    expect(box.run(PLAY, input)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Goodbye/),
    });
    expect(box.exists("out.txt")).toBe(false);
  });
});

describe("saving", () => {
  test("writes the report", () => {
    const box = withWords();
    box.run(PLAY, ["a", "z", "$", "out.txt", "y"]);
    expect(box.read("out.txt")).toBe(
      "Word 0: 'banana', '-a----', 'ABCDEFGHIJKLMNOPQRSTUVWXY-', 'AZ'\n",
    );
  });

  test("replaces a file through its link, and keeps its permissions", () => {
    const box = withWords({ "real.txt": "old" });
    chmodSync(box.path("real.txt"), 0o640);
    symlinkSync("real.txt", box.path("link.txt"));
    box.run(PLAY, ["$", "link.txt", "y"]);
    expect(box.read("real.txt")).toContain("banana");
    expect(statSync(box.path("real.txt")).mode & 0o777).toBe(0o640);
  });

  test.each([
    [["nowhere/out.txt", "y"], "no such file or directory"],
    [["/dev/full", "y"], "no space left on device"],
    [["."], "it is a folder"],
    [["plain-name"], "it is a log"],
  ])("to %j says why it failed, and play goes on", (answers, reason) => {
    const box = withWords();
    const { stdout, status } = box.run("play hangman -f words.txt --log plain-name", [
      "$",
      ...answers,
      "a",
    ]);
    expect(stdout).toMatch(new RegExp(`Could not save to ${answers[0]}: ${reason}.*-a----`, "s"));
    expect(status).toBe(0);
    expect(box.run("verify plain-name").status).toBe(0);
  });
});

describe("the log", () => {
  test("goes to the home, for its owner only, and is the default for other commands", () => {
    const box = sandbox();
    box.run("play hangman -s1", ["a"]);
    const { stdout } = box.run("play hangman -s2", [..."etaoinshrdlucmfwypvb"]);
    const [older, newer] = box.list("home").map((name) => statSync(box.path(`home/${name}`)));
    expect([older.mode & 0o777, newer.mode & 0o777]).toEqual([0o600, 0o600]);
    expect(Math.max(older.size, newer.size)).toBeLessThan(10_000);
    expect(box.run("replay").stdout).toBe(stdout);
    expect(box.run("logs").stdout).toMatch(/seed 2 +turn 21 +unfinished.*\n.*seed 1 +turn 2 /);
  });

  test("replays as the play and its resumes did, though the word list is gone", () => {
    const box = withWords();
    const played = box.run(PLAY, ["a", "$", "out.txt", "y", "z", "!"]).stdout;
    rmSync(box.path("words.txt"));
    rmSync(box.path("out.txt"));
    const before = box.read(LOG);
    const resumed = box.run(`resume ${LOG}`, [":undo", ..."aabnn", "$"]);
    const again = box.run(`resume ${LOG}`, ["", "b"]).stdout;

    expect(resumed.stderr).toContain("Guessed   : AZ");
    expect(resumed.stdout).toMatch(/^> :undo\n.*You win! The word was banana/s);
    expect(box.read(LOG).startsWith(before)).toBe(true);
    expect(box.run(`replay ${LOG}`).stdout).toBe(played + resumed.stdout + again);
    expect(box.run(`verify ${LOG}`).status).toBe(0);
    box.run(`replay ${LOG} --format transcript -o elsewhere.transcript`);
    expect(box.run("verify elsewhere.transcript").stdout).toBe("1 passed, 0 failed\n");
    expect(box.exists("out.txt")).toBe(false);
  });

  test("gives its events and its state up to a turn", () => {
    const box = withWords();
    box.run(PLAY, ["a", "a", "b"]);
    const events = box.run(`replay ${LOG} --format events --until 1`).stdout;
    expect(events.trimEnd().split("\n").map(JSON.parse)).toEqual(box.log(LOG).slice(1, 3));
    const state = JSON.parse(box.run(`replay ${LOG} --format state --until 2`).stdout);
    expect(state).toMatchObject({ round: { shown: "-a-a--" }, ended: [] });
  });

  test("is never overwritten by -o", () => {
    const box = withWords();
    box.run("play hangman --log plain-name");
    const before = box.read("plain-name");
    expect(box.run("replay plain-name -o plain-name").status).toBe(2);
    expect(box.read("plain-name")).toBe(before);
  });

  test("of a finished game names a turn from which a fork really plays on", () => {
    const box = sandbox();
    const walkthrough = box.run("world solve worlds/shed@1").stdout;
    box.run(`play adventure -s0 -f worlds/shed@1 --log ${LOG}`, walkthrough);
    const [, turn] = /finished.*--at (\d+)/.exec(box.run(`resume ${LOG}`).stderr);
    expect(box.run(`resume ${LOG} --at ${turn}`, ["south"]).stdout).toMatch(/^> south.*You win/s);
  });

  test("forks at a turn, leaving the original alone", () => {
    const box = withWords();
    box.run(PLAY, ["a", "z", "y"]);
    const before = box.read(LOG);
    expect(box.run(`resume ${LOG} --at 1 --log fork`, ["b"]).stdout).toContain("Guessed   : AB\n");
    expect(box.read(LOG)).toBe(before);
    expect(box.log("fork").slice(0, 3)).toEqual(box.log(LOG).slice(0, 3));
    expect(box.run("verify fork").status).toBe(0);
    expect(box.run(`resume ${LOG} --at 9 --log other`).stderr).toMatch(/no turn 9; the last is 4/);
    expect(box.exists("other")).toBe(false);
  });
});
