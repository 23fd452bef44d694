import { readLog } from "@ludolog/core";
import { shownLines, verifyLog, verifyTranscript } from "@ludolog/replay";
import fc from "fast-check";
import { err } from "neverthrow";
import { describe, expect, test } from "vitest";
import { games, tooling } from "./support/games.ts";
import { sandbox } from "./support/sandbox.ts";

const savedAs = Object.entries({
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16LE and CRLF": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "no last newline": (text) => text.trimEnd(),
});

const GAME_FILES = [
  ["hangman", "fig\nbanana\npear\n", ["a", "*"]],
  ["ratrace", "######\n#J@@S#\n######\n", ["d", "?"]],
  [
    "adventure",
    "title: T\nstart: a\nrooms:\n  a:\n    name: Hall\n    description: >\n      Two\n      lines.\n    exits: {north: b}\n  b: {name: Loft, description: Dusty.}\n",
    ["look", "n"],
  ],
];

function recorded() {
  const box = sandbox({ "words.txt": "banana\nfig\n" });
  box.run("play hangman -s1 -f words.txt --log log", ["a", "é", ":undo", "$", "x", "y", "!"]);
  box.run("resume log", ["*"]);
  return {
    box,
    log: box.read("log"),
    transcript: box.run("replay log --format transcript").stdout,
  };
}

describe("a file gives the same result however it was saved", () => {
  test.each(GAME_FILES)("for %s", (game, text, inputs) => {
    const play = (content) =>
      sandbox({ file: content }).run(`play ${game} -s1 -f file --log log`, inputs);
    const clean = play(text);
    expect(clean.status).toBe(0);
    for (const [name, save] of savedAs) expect(play(save(text)), name).toEqual(clean);
  });

  test.each(savedAs)("for a log and a transcript with %s", (_, save) => {
    const { box, log, transcript } = recorded();
    const played = box.run("replay log").stdout;
    box.write("log", save(log));
    box.write("t.transcript", save(transcript));
    const resumed = box.run("resume log", ["b"]).stdout;
    expect(box.run("replay log")).toEqual({ status: 0, stdout: played + resumed, stderr: "" });
    expect(box.run("verify log t.transcript").stdout).toBe("2 passed, 0 failed\n");
  });
});

test("control codes in a name, a file, an input or a log never reach the terminal", () => {
  const codes = "\x1b]0;x\x07\x9b\u202e";
  const box = sandbox({
    [`w${codes}`]: "fig",
    bad: `1${codes}`,
    "t.transcript": `$ ludolog play ${codes}`,
  });
  const played = box.run(`play hangman -f w${codes} --log log`, [codes, "$", codes, "y"]);
  const escaped = JSON.stringify(codes).slice(1, -1);
  box.write("forged", box.read("log").replaceAll("␛", escaped));
  const formats = ["text", "events", "state", "transcript", "html"];
  const results = [
    played,
    ...formats.map((format) => box.run(`replay forged --format ${format}`)),
    ...["pretty", "junit", "github"].map((name) =>
      box.run(`verify forged t.transcript --reporter ${name}`),
    ),
    ...[
      "resume forged",
      "play hangman -f bad",
      `play hangman -s${codes}`,
      `stats ${codes}`,
      codes,
    ].map((command) => box.run(command)),
  ];
  for (const { stdout, stderr } of results) {
    expect(stdout + stderr).not.toBe("");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test("files may be named like JavaScript's own properties", () => {
  const box = sandbox();
  box.write("__proto__", "fig");
  box.run("play hangman -f __proto__ --log toString", ["$", "constructor", "y"]);
  expect(box.read("constructor")).toContain("'fig'");
  box.run("replay toString --format transcript -o t.transcript");
  expect(box.run("verify t.transcript").status).toBe(0);
});

test("an endless line of input is refused, and the log so far is kept", () => {
  const box = sandbox();
  const { status, stderr } = box.shell("(echo a; cat /dev/zero) | ludolog play hangman --log log");
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/line 2 is longer than the limit of 1000000/),
  ]);
  expect(box.log("log").at(-1).input).toBe("a");
});

test("deep nesting in a log or a transcript is a located error", () => {
  const { box, log, transcript } = recorded();
  const deep = "[".repeat(200_000) + "]".repeat(200_000);
  box.write("header.ludolog.jsonl", log.replace('"seed":1', `"seed":${deep}`));
  box.write("event.ludolog.jsonl", log.replace('"letter":"a"', `"letter":"a","more":${deep}`));
  box.write("t.transcript", transcript.replace(/@ outcome .*/, `@ outcome ${deep}`));
  const { status, stdout } = box.run("verify .");
  expect(stdout.match(/^FAIL \S+:\d+: .*nested/gm)).toHaveLength(3);
  expect(status).toBe(2);
});

describe("mutated input gives a value or a located error", () => {
  const PIECES = [
    ...'{}[]",:\\\n>$@ 09',
    "null",
    "...",
    "[..]",
    "-- a --",
    "__proto__",
    "-1",
    "\ud800",
  ];
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", ...PIECES));
  const forMutations = (text, check) => {
    const mutate = (now, [at, cut, piece]) =>
      now.slice(0, at % now.length) + piece + now.slice((at % now.length) + cut);
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      check(edits.reduce(mutate, text).split("\n"));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  };
  const expectLocated = (fault, lines) => {
    if (fault === undefined) return;
    expect(fault.line).toBeGreaterThanOrEqual(1);
    expect(fault.line).toBeLessThanOrEqual(lines.length);
  };

  test("in a log", () => {
    forMutations(recorded().log, (lines) => {
      const read = readLog({ name: "log", lines }, games, { visit: shownLines });
      expectLocated(read.isErr() ? read.error : undefined, lines);
      expectLocated(verifyLog({ name: "log", lines }, tooling).failure, lines);
    });
  });

  test("in a transcript", () => {
    const reader = { isFolder: () => false, read: () => err({ message: "no such file" }) };
    forMutations(recorded().transcript, (lines) => {
      const { failure } = verifyTranscript(
        { lines, firstLine: 1, margin: "" },
        { ...tooling, reader },
      );
      expectLocated(failure, lines);
      expect(failure?.type).not.toBe("crash");
    });
  });
});
