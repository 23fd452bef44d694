import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, linkSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chanceFrom } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import { exampleGame } from "./support/example-game.ts";
import { program, sandbox } from "./support/sandbox.ts";

const NOBODY = 65534;
const LOG = "a.ludolog.jsonl";
const PLAY = `play hangman -s1 --log ${LOG}`;
const shows = (running, text) =>
  expect.poll(() => running.stdout, { timeout: 20_000, interval: 2 }).toContain(text);
const manyLetters = [..."etaoinshrdlucmfwyp".repeat(2000)];

test("killed at random moments, it loses no turn that was shown, and resumes each time", async () => {
  const box = sandbox();
  const dice = chanceFrom(1)("kills");
  let replayed = "";
  for (let life = 0; life < 8; life++) {
    const running = box.start(life === 0 ? PLAY : `resume ${LOG}`);
    running.child.stdin.write(manyLetters.join("\n"));
    await shows(running, "> ");
    await sleep(dice.below(40));
    running.child.kill("SIGKILL");
    await running.ended;

    const shown = replayed + running.stdout;
    replayed = box.run(`replay ${LOG}`).stdout;
    expect(replayed.slice(0, shown.length)).toBe(shown);
  }
  expect(box.run(`verify ${LOG}`).status).toBe(0);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s is a logged leave", async (signal) => {
  const box = sandbox();
  const running = box.start(PLAY);
  await shows(running, "Guess a letter");
  running.child.kill(signal);
  expect(await running.ended).toBe(0);
  expect(box.log(LOG).at(-1)).toMatchObject({ input: { type: "leave" } });
});

test("a log in use can be read and forked, but not appended to by any name", async () => {
  const box = sandbox();
  const running = box.start(PLAY);
  await shows(running, "Guess a letter");
  linkSync(box.path(LOG), box.path("other-name"));
  const before = box.read(LOG);
  expect(box.run("resume other-name", ["a"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/in use/),
  });
  expect(box.run(`replay ${LOG}`).status).toBe(0);
  expect(box.run(`resume ${LOG} --at 0 --log fork`).status).toBe(0);
  expect(box.read(LOG)).toBe(before);
});

describe("a log cut in its last line", () => {
  const encodings = {
    "UTF-8": (text) => Buffer.from(text),
    "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  };
  test.each(Object.entries(encodings))(
    "in %s replays with one warning and resumes",
    (_, encoded) => {
      const box = sandbox();
      box.run(PLAY, ["a", "!é"]);
      const text = box.read(LOG);
      const whole = encoded(text);
      const lastLineAt = encoded(text.slice(0, text.trimEnd().lastIndexOf("\n") + 1)).length;
      const inAccent = encoded(text.slice(0, text.indexOf("é"))).length + 1;
      for (const length of [lastLineAt + 1, inAccent, whole.length - 4]) {
        box.write(LOG, whole.subarray(0, length));
        const { status, stderr } = box.run(`replay ${LOG}`);
        expect([status, stderr]).toEqual([
          0,
          expect.stringMatching(/^warning: a.ludolog.jsonl:4: .*cut short.*\n$/),
        ]);
        expect(box.run(`resume ${LOG}`, ["e"]).stdout).toContain("Guessed   : AE");
        expect(box.run(`verify ${LOG}`).stdout).toBe("1 passed, 0 failed\n");
      }
      box.write(LOG, encoded(text.trimEnd()));
      box.run(`resume ${LOG}`, ["e"]);
      expect(box.run(`replay ${LOG}`)).toMatchObject({
        stderr: "",
        stdout: expect.stringMatching(/> !é.*> e/s),
      });
    },
  );
});

test("damage elsewhere is refused with its line, and the file is untouched", () => {
  const box = sandbox();
  box.run(PLAY, ["a", "e", "i"]);
  const damaged = box.read(LOG).replace('{"turn":2', '{"turn:2');
  box.write(LOG, damaged);
  for (const command of ["resume", "replay", "shrink"]) {
    expect(box.run(`${command} ${LOG}`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: `ludolog: ${LOG}:4: this line is not valid JSON\nThe part before it still opens with replay --until 1 or resume --at 1.\n`,
    });
  }
  expect(box.run(`replay ${LOG} --until 1`).stdout).toContain("Guessed   : A\n");
  expect(box.read(LOG)).toBe(damaged);
});

describe("with no room to write", () => {
  // A limit on file size fails a write part of the way through, as a full disk does.
  const limited = (kibibytes, command) => `trap '' XFSZ; ulimit -f ${kibibytes}; ${command}`;

  test("play stops with a clear error, having shown only what is in the log", () => {
    const box = sandbox({ moves: manyLetters.join("\n") });
    const { status, stdout, stderr } = box.shell(limited(2, `ludolog ${PLAY} <moves`));
    expect([status, stderr]).toEqual([2, `ludolog: ${LOG}: can't write the log: file too large\n`]);
    expect(box.run(`replay ${LOG}`)).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("a log that can't even start is not left behind", () => {
    const box = sandbox({ "words.txt": "banana\n".repeat(1000) });
    expect(box.shell(limited(2, `ludolog ${PLAY} -f words.txt </dev/null`)).status).toBe(2);
    expect(box.list()).toEqual(["words.txt"]);
  });

  test("a save leaves the old file whole", () => {
    const wordy = exampleGame(["  history:", '  report: () => "x".repeat(9000),\n  history:']);
    const box = sandbox({ "game.mjs": wordy, "out.txt": "precious", moves: "$\nout.txt\ny\n" });
    const play = `ludolog play higher-lower --plugin game.mjs --log ${LOG} <moves`;
    expect(box.shell(limited(4, play)).stdout).toContain(
      "Could not save to out.txt: file too large.",
    );
    expect(box.read("out.txt")).toBe("precious");
    expect(box.list()).toEqual([LOG, "game.mjs", "moves", "out.txt"]);
  });

  test("a read-only folder is named, for a log, a home and a save", () => {
    const box = sandbox({ "locked/keep": "", "open/keep": "" });
    // Root may write anywhere, so it runs a copy of the program as nobody.
    cpSync(dirname(program), box.path("dist"), { recursive: true });
    for (const [name, mode] of [
      [".", 0o755],
      ["locked", 0o555],
      ["open", 0o777],
    ]) {
      chmodSync(box.path(name), mode);
    }
    const run = (home, args, input) =>
      spawnSync(process.execPath, ["dist/ludolog.cjs", "play", "rps", ...args], {
        cwd: box.folder,
        env: { LUDOLOG_HOME: home },
        uid: process.getuid() || NOBODY,
        input,
        encoding: "utf8",
      });
    const homeless = run("locked", []);
    const saving = run("open", [], "$\nlocked/a\ny\n");
    chmodSync(box.path("locked"), 0o755);
    expect(homeless.stderr).toMatch(/^ludolog: locked.*can't create the log: permission denied\n$/);
    expect(saving.stdout).toContain("Could not save to locked/a: permission denied.");
    expect([homeless.status, saving.status, box.list("locked")]).toEqual([2, 0, ["keep"]]);
  });

  test("records that can't be written stop play, and the resume makes them up", () => {
    const box = sandbox({ "words.txt": "fig", moves: "Mark\nfig\n" });
    box.run("play hangman-career", ["Mark", "1990-01-31"]);
    const records = "home/records/hangman-career.jsonl";
    // Twenty bytes short of the limit, so the result is cut in the middle.
    box.write(records, box.read(records).padEnd(4096 - 20, "\n"));
    const play = `ludolog play hangman-career -f words.txt --log ${LOG} <moves`;
    expect(box.shell(limited(4, play))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/can't write the records: file too large/),
    });
    box.run(`resume ${LOG}`);
    expect(box.run("stats Mark")).toMatchObject({
      stdout: expect.stringContaining("Words solved: 1"),
      stderr: "",
    });
  });

  test("a home that can't be made is named", () => {
    const { status, stderr } = sandbox({ home: "a file" }).run("play hangman");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/home: can't make this folder/)]);
  });

  test("a full standard output is an error", () => {
    const { status, stderr } = sandbox().shell("ludolog games >/dev/full");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/no space left on device\n$/)]);
  });
});

test("a closed pipe ends quietly", () => {
  const box = sandbox();
  box.run(PLAY, manyLetters.slice(0, 5000));
  expect(box.shell(`set -o pipefail; ludolog replay ${LOG} | head -1`)).toMatchObject({
    status: 0,
    stdout: "Welcome to Hangman.\n",
    stderr: "",
  });
  box.shell("yes a | ludolog play hangman --log endless | head -1");
  expect(box.log("endless").at(-1)).toMatchObject({ input: { type: "leave" } });
});
