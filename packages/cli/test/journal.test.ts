import { renameSync, rmSync } from "node:fs";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { createJournal } from "../src/logs/journal.ts";
import { summarise } from "../src/logs/summary.ts";
import { NodeShell } from "../src/shell.ts";
import { sandbox } from "./support/sandbox.ts";

const LOG = "home/a.ludolog.jsonl";

function replaceLog(box, text) {
  box.write("t", text);
  renameSync(box.path("t"), box.path(LOG));
}

describe("no turn is lost, and the player is told, if the log is", () => {
  test.each([
    ["replaced by a copy", (box) => replaceLog(box, box.read(LOG)), LOG],
    ["replaced by a copy", (box) => replaceLog(box, box.read(LOG).slice(0, -30)), LOG],
    ["replaced", (box) => replaceLog(box, "theirs"), "home/a-2.ludolog.jsonl"],
    ["moved or deleted", (box) => renameSync(box.path(LOG), box.path("moved")), LOG],
    ["moved or deleted", (box) => rmSync(box.path("home"), { recursive: true }), LOG],
  ])("%s (%#)", async (what, mishap, finalPath) => {
    const box = sandbox({ "home/keep": "" });
    const running = box.start(`play hangman -s1 --log ${LOG}`);
    let stderr = "";
    running.child.stderr.on("data", (data) => {
      stderr += data;
    });
    const guess = (letter) => {
      running.child.stdin.write(`${letter}\n`);
      return expect.poll(() => running.stdout, { timeout: 20_000 }).toContain(`> ${letter}`);
    };
    await guess("a");
    mishap(box);
    await guess("e");
    expect(box.run(`resume ${finalPath}`).stderr).toContain("in use");
    running.child.stdin.end();
    expect(await running.ended).toBe(0);

    expect(stderr).toMatch(new RegExp(`^warning: ${LOG} was ${what} during.*\n.*${finalPath}\n$`));
    expect(box.run(`replay ${finalPath}`).stdout).toBe(running.stdout);
    if (finalPath !== LOG) expect(box.read(LOG)).toBe("theirs");
  });
});

test("a turn for the case of being killed is there only until its scope closes or another comes", async () => {
  const box = sandbox();
  const turn = (input) => ({ turn: 0, input, events: [] });
  const seen = [];
  const look = Effect.sync(() => seen.push(box.log("log").map(({ input }) => input)));
  await Effect.gen(function* () {
    const journal = yield* createJournal(box.path("log"), '{"input":"first"}\n');
    yield* Effect.scoped(Effect.andThen(journal.ifKilled(turn("hung"), 0), look));
    yield* look;
    yield* Effect.scoped(
      Effect.andThen(journal.ifKilled(turn("hung"), 0), journal.append([turn("ok")], 0)),
    );
    yield* look;
  }).pipe(Effect.scoped, Effect.provide(NodeShell), Effect.runPromise);
  expect(seen).toEqual([["first", "hung"], ["first"], ["first", "ok"]]);
});

test("a log is summarised from its two ends, however it was saved or cut", () => {
  const box = sandbox({ words: "banana\n".repeat(20_000) });
  box.run("play hangman -s4 -f words --log log", ["a", "\u0a05\u0100".repeat(5000)]);
  const log = box.read("log");
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  for (const [text, lastTurn] of [
    [log, 3],
    [log.trimEnd(), 3],
    [`${log.replaceAll("\n", "\r\n")}\r\n\r\n`, 3],
    [log.slice(0, -5), 2],
    [log.slice(0, log.indexOf("\n") + 20), undefined],
  ]) {
    for (const content of [text, utf16(text), utf16(text).swap16()]) {
      box.write("copy", content);
      expect(summarise(box.path("copy"))).toEqual(
        lastTurn && { game: "hangman", seed: 4, lastTurn, status: "unfinished" },
      );
    }
  }
});

test.runIf(process.platform === "linux")("a relative XDG_DATA_HOME is ignored", () => {
  const box = sandbox();
  const logsWith = (XDG_DATA_HOME) =>
    box.run("logs", "", { LUDOLOG_HOME: "", HOME: box.folder, XDG_DATA_HOME }).stderr;
  expect(logsWith("data")).toContain(box.path(".local/share/ludolog"));
  expect(logsWith(box.path("data"))).toContain(box.path("data/ludolog"));
});
