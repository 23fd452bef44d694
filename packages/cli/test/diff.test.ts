import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";
import { TALLY, tallyGame } from "./support/tally-game.ts";
import { TOWER, WIN } from "./support/tested-world.ts";

const diffed = (box, command) => {
  const { status, stdout } = box.run(`${command} --format json`);
  return { status, ...JSON.parse(stdout) };
};

describe("a world", () => {
  function played() {
    const box = sandbox({ "tower.yaml": TOWER, "logs/notes.txt": "Thanks!" });
    const sessions = [
      WIN,
      ["x key", "?", ...WIN, "undo"],
      ["north", "ring bell", ":undo", "*"],
      ["look"],
    ];
    for (const [index, lines] of sessions.entries()) {
      box.run(`play adventure -f tower.yaml -s1 --log logs/${index}.ludolog.jsonl`, lines);
    }
    const after = (old, text) => {
      box.write("new.yaml", TOWER.replace(old, text));
      return diffed(box, "diff logs -f new.yaml");
    };
    return { box, after };
  }

  test("tells the same from the reworded and the changed", () => {
    const { box, after } = played();
    expect(diffed(box, "diff logs")).toMatchObject({ status: 0, sessions: 4, same: 4, groups: [] });
    expect(after("rules:\n", "rules:\n  - { command: hum, say: Hum. }\n")).toMatchObject({
      same: 4,
    });
    expect(after("It is bent.", "It is crooked.")).toMatchObject({
      status: 0,
      same: 3,
      reworded: 1,
      changed: 0,
      groups: [
        {
          example: { turn: 1, input: "> x key", before: ["It is bent."], now: ["It is crooked."] },
        },
      ],
    });
    expect(after(", do: set rung", "")).toMatchObject({
      status: 1,
      same: 3,
      changed: 1,
      endingsChanged: 0,
    });
  });

  test("says first whose ending changed", () => {
    const { box, after } = played();
    expect(after("needs: key", "needs: bell")).toMatchObject({
      status: 1,
      changed: 2,
      endingsChanged: 2,
      groups: [{ sessions: 2, ending: { before: "won", now: "unfinished" } }],
    });
    expect(box.run("diff logs -f new.yaml").stdout).toMatch(
      /^4 sessions: 2 the same, 0 only reworded, 2 changed\.\n\nAnother ending\n2 sessions: won before, and now unfinished\n/,
    );
  });

  test("a win of another name is another ending", () => {
    const { groups } = played().after("ends: win", "ends: win, ending: Aloft");
    expect(groups[0].ending).toEqual({
      before: "won",
      now: "won",
      nameBefore: null,
      nameNow: "Aloft",
    });
  });

  test("a damaged log fails it, and a log of another game is left out", () => {
    const { box, after } = played();
    box.run("play rps --log logs/rps.ludolog.jsonl", ["r"]);
    expect(after("", "")).toMatchObject({
      status: 0,
      sessions: 4,
      leftOut: [{ file: "logs/rps.ludolog.jsonl" }],
    });
    box.write(
      "logs/0.ludolog.jsonl",
      box.read("logs/0.ludolog.jsonl").replace('{"turn":2', "{oops"),
    );
    expect(diffed(box, "diff logs")).toMatchObject({
      status: 1,
      sessions: 4,
      changed: 0,
      problems: [{ line: 4 }],
    });
  });
});

describe("a plugin", () => {
  function played(today) {
    const box = sandbox({ "tally.mjs": tallyGame(), "old.mjs": tallyGame(), "logs/.keep": "" });
    for (const [index, lines] of [["1", "go", "2"], ["3", "2"], ["go"]].entries()) {
      box.run(`${TALLY} play tally --log logs/${index}.ludolog.jsonl`, lines);
    }
    box.write("tally.mjs", today);
    return box;
  }

  test("one change is one group, whatever the input", () => {
    const box = played(tallyGame().replace("n: Number(line)", "n: 2 * Number(line)"));
    expect(diffed(box, `${TALLY} diff logs`)).toMatchObject({
      same: 1,
      changed: 2,
      groups: [
        {
          sessions: 2,
          example: { before: ['{"type":"Rolled","n":1}'], now: ['{"type":"Rolled","n":2}'] },
        },
      ],
    });
  });

  test("--before shows the old replies", () => {
    const box = played(tallyGame().replace('["go?"]', '["Go on?"]'));
    const example = (args) => diffed(box, `${TALLY} diff logs${args}`).groups[0].example;
    expect(example("").before).toEqual([expect.stringContaining("--before")]);
    expect(example(" --before old.mjs").before.at(-1)).toBe("go?");
    expect(diffed(box, `${TALLY} diff logs --before old.mjs`)).toMatchObject({
      status: 0,
      reworded: 3,
      groups: [{ sessions: 3 }],
    });
    expect(box.run("diff logs --before old.mjs")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("give today's with --plugin"),
    });
  });

  test("the same events with another result are a change, with no claim about the old ending", () => {
    const edited = (amount) =>
      tallyGame()
        .replace("total + n", `total + ${amount}`)
        .replace('() => ["go?"]', "({ total }) => [total + '?']");
    const box = sandbox({ "tally.mjs": edited("n") });
    box.run(`${TALLY} play tally --log a.ludolog.jsonl`, ["1", "2"]);
    box.write("tally.mjs", edited("2 * n"));
    expect(diffed(box, `${TALLY} diff a.ludolog.jsonl`)).toMatchObject({
      status: 1,
      changed: 1,
      endingsUnknown: 1,
    });
  });

  test("a new crash is another ending", () => {
    const box = played(tallyGame({ decide: 'if (line === "2") throw new Error("two")' }));
    expect(diffed(box, `${TALLY} diff logs`).groups).toMatchObject([
      { sessions: 2, ending: { now: "crashed" } },
    ]);
  });
});

test("a folder with no log is no pass", () => {
  expect(sandbox({ "logs/a.txt": "" }).run("diff logs")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("found no log"),
  });
});
