import { renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";
import { TALLY, tallyGame } from "./support/tally-game.ts";
import { terminal } from "./support/terminal.ts";

const world = (yard = "A yard.", more = "") => `title: Hut
start: hut
rooms:
  hut: { name: Hut, description: A hut., exits: { north: yard } }
  yard: { name: Yard, description: ${yard}, points: 5, exits: { south: hut } }
objects:
  ${more}
  rake: { name: rake, in: yard }
`;
const EDITED = world("A muddy yard.", "hoe: { name: hoe, in: yard }");

function played(inputs = ["look", "north", "take rake"]) {
  const box = sandbox({ "w/hut.yaml": world() });
  box.run("play adventure -f w/hut.yaml --log log", inputs);
  return box;
}

describe("resume -f", () => {
  test("goes on from the same place on the edited file, in a log of its own", () => {
    const box = played();
    const before = box.read("log");
    box.write("w/hut.yaml", EDITED);
    const { status, stdout, stderr } = box.run("resume log -f w/hut.yaml --log new", [
      "take hoe",
      "i",
    ]);
    expect(stderr).toMatch(/Turn 2 is the first.*> north\nBefore:.*A yard.*Now:.*A muddy yard/s);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/> i\n(?=.*rake)(?=.*hoe)/s)]);
    expect([box.read("log"), box.log("new")[0].file.text]).toEqual([before, EDITED]);
    expect(box.run("verify new").status).toBe(0);
  });

  test("gives the prompt even if the player now dies on the way", () => {
    const box = played(["north"]);
    box.write("w/hut.yaml", `${world()}rules:\n  - { if: at yard, do: lose }\n`);
    const { status, stdout, stderr } = box.run("resume log -f w/hut.yaml", ["undo"]);
    expect([status, stderr, stdout]).toEqual([
      0,
      expect.stringContaining("You lose"),
      expect.stringContaining("A hut."),
    ]);
  });

  test("saves and counts nothing again", () => {
    const box = sandbox({ "words.txt": "banana" });
    const inputs = ["Dee", "2000-01-01", "banana", "$", "saved", "y", "y"];
    box.run("play hangman-career -f words.txt --log log", inputs);
    box.write("saved", "mine");
    const records = box.read("home/records/hangman-career.jsonl");
    expect(box.run("resume log -f words.txt", ["b"]).stderr).toContain(
      "7 inputs again, with the same replies",
    );
    expect([box.read("saved"), box.read("home/records/hangman-career.jsonl")]).toEqual([
      "mine",
      records,
    ]);
  });

  test("can stop at a turn, and says so when the game is over by the end", () => {
    const box = sandbox({ maze: "#######\n#J@.@S#\n#######\n" });
    box.run("play ratrace -f maze --log log", ["d", "d"]);
    box.write("maze", "#######\n#J@..S#\n#######\n");
    expect(box.run("resume log -f maze --log new")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/1 more input couldn't be played.*--at TURN/s),
    });
    expect(box.exists("new")).toBe(false);
    expect(box.run("resume log -f maze --at 0", ["j"]).status).toBe(0);
    expect(box.run("resume log -f maze --at 9").stderr).toContain("there is no turn 9");
  });

  test("asks afresh for a private answer, and never takes a move for one", () => {
    const file = 'file: { kind: "list", builtIn: { a: "" }, default: "a", load: () => ok(0) }';
    const game = (members) => tallyGame({ members }).replace("oneOf,", "ok, oneOf,");
    const box = sandbox({ "tally.mjs": game(file), list: "" });
    box.run(`play tally --log log ${TALLY}`, ["1", "2"]);
    box.write(
      "tally.mjs",
      game(`${file}, phase: ({ total }) => (total === 1 ? "askingPrivately" : "playing")`),
    );
    const { stderr } = box.run(`resume log -f list --log new ${TALLY}`, ["hunter2"]);
    expect(stderr).toMatch(/1 more input couldn't be played: a private answer/);
    expect(
      box
        .log("new")
        .slice(2, 5)
        .map(({ input }) => input.type ?? input),
    ).toEqual(["1", "resume", "(private)"]);
  });

  test("tells a fault in the file with its place, and makes no log", () => {
    const box = played();
    box.write("w/hut.yaml", world().replace("north: yard", "north: yart"));
    expect(box.run("resume log -f w/hut.yaml --log new").stderr).toMatch(
      /w\/hut.yaml:4:\d+: .*yart/,
    );
    expect(box.exists("new")).toBe(false);
  });
});

test("a plain resume says when the file has changed, and how to move", () => {
  const box = played();
  expect(box.run("resume log").stderr).not.toContain("has changed");
  box.write("w/hut.yaml", EDITED);
  const [, command] = /has changed.*\n +ludolog (.*)/.exec(box.run("resume log").stderr);
  expect(box.run(command, ["look"]).stdout).toContain("muddy");
});

describe.each(["replay log --format transcript", "shrink log --output-contains score"])(
  "%s",
  (command) => {
    test("follows the real file, by its path from the transcript", () => {
      const box = played();
      expect(box.run(`${command} -o tests/t.transcript`).stderr).toContain(
        "The transcript reads w/hut.yaml",
      );
      expect(box.read("tests/t.transcript")).toContain("-f ../w/hut.yaml\n");
      expect(box.run("verify tests").status).toBe(command.startsWith("replay") ? 0 : 1);
      box.write("w/hut.yaml", "junk");
      expect(box.run("verify tests").status).toBe(2);
    });

    test("holds a copy if asked, or if the file has changed or gone, unless -f names one", () => {
      const box = played();
      const holdsCopy = (more, why) => {
        const { stdout, stderr } = box.run(command + more);
        expect([stdout, stderr]).toEqual([
          expect.stringContaining("-- w/hut.yaml --"),
          expect.stringMatching(why),
        ]);
      };
      holdsCopy(" --embed", /holds a copy of w\/hut.yaml\./);
      box.write("w/hut.yaml", EDITED);
      holdsCopy("", /because w\/hut.yaml has changed/);
      renameSync(box.path("w/hut.yaml"), box.path("moved.yaml"));
      holdsCopy("", /because it isn't here/);
      expect(box.run(`${command} -f moved.yaml`).stdout).toMatch(/-f moved.yaml\n(?!.*title:)/s);
    });
  },
);

test("a transcript that follows a word list expects it under its name there", () => {
  const box = sandbox({ "words.txt": "banana" });
  box.run("play hangman -f words.txt --log log", ["a"]);
  box.run("replay log --format transcript -o tests/t.transcript");
  expect(box.read("tests/t.transcript")).toContain("Word list: ../words.txt");
  expect(box.run("verify tests").status).toBe(0);
});

describe("--watch", () => {
  const saveByRenaming = (box, name, text) => {
    box.write("draft", text);
    renameSync(box.path("draft"), box.path(name));
  };

  test("moves to each save, and waits while the file has a fault", async () => {
    const box = sandbox({ "hut.yaml": world() });
    const term = await terminal(box, { rows: 60 });
    term.ludolog("play adventure -f hut.yaml --watch --log log");
    await term.sees("A hut.");
    term.type("north\r");
    await term.sees("A yard.");
    saveByRenaming(box, "hut.yaml", world().replace("north: yard", "north: yart"));
    await term.sees(/hut.yaml:4:.*Waiting/s);
    term.type("take hoe\r");
    box.write("hut.yaml", EDITED);
    await term.sees(/Turn 1 is the first.*muddy.*take the hoe/s);
    saveByRenaming(box, "hut.yaml", EDITED.replace("muddy", "dusty"));
    await term.sees("dusty");
    term.type("!\r");
    await term.sees("resume log.v3");
    await term.exitsWith(0);
    expect(box.run("verify log log.v2 log.v3").status).toBe(0);
  });

  test("follows each file of a plugin, past a crash and a slip, even if its events change", async () => {
    const plugin = (kind) =>
      `import { fail } from "./part.mjs";\n${tallyGame({
        decide: "fail(line)",
        members: 'prompt: ({ total }) => ["total " + total]',
      }).replaceAll("Rolled", kind)}`;
    const box = sandbox({
      "tally.mjs": plugin("Rolled"),
      "part.mjs": 'export const fail = (line) => { if (line === "2") throw new Error("Planted") };',
    });
    const term = await terminal(box, { rows: 60 });
    term.ludolog(`play tally --watch ${TALLY}`);
    await term.sees("total 0");
    term.type("1\r2\r");
    await term.sees(/Planted.*Waiting/s);
    box.write("part.mjs", "\nexport const fail = (;");
    await term.sees("part.mjs:2:");
    box.write("part.mjs", "export const fail = () => {};");
    await term.sees(/Turn 2 is the first.*total 3/s);
    saveByRenaming(box, "tally.mjs", plugin("Added"));
    await term.sees("2 inputs again, with the same replies");
    term.type("4\r");
    await term.sees("total 7");
    term.type("\x03");
    await term.exitsWith(0);
  });

  test("needs something to watch", () => {
    const box = sandbox();
    expect(box.run("play adventure --watch --log log")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("-f"),
    });
    expect(box.exists("log")).toBe(false);
  });
});
