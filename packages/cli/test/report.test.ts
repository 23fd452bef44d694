import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { exampleGame, inDecide } from "./support/example-game.ts";
import { sandbox } from "./support/sandbox.ts";
import { tallyGame } from "./support/tally-game.ts";
import { TOWER, WIN } from "./support/tested-world.ts";

const log = (name) => `logs/${name}.ludolog.jsonl`;

/** Plays each list of lines into a log of that name. */
function tested(sessions, game = "adventure -f tower.yaml", files = {}) {
  const box = sandbox({ "tower.yaml": TOWER, "logs/readme.txt": "Thanks!", ...files });
  const play = (name, lines, what = game) => box.run(`play ${what} -s1 --log ${log(name)}`, lines);
  for (const [name, lines] of Object.entries(sessions)) play(name, lines);
  const report = (args = "logs") => {
    const { status, stdout, stderr } = box.run(`report ${args} --format json`);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  return { box, play, report };
}

const unmet = ({ coverage }, wanted) =>
  coverage
    .find(({ kind }) => kind === wanted)
    .parts.flatMap(({ name, sessions }) => (sessions === 0 ? [name] : []));

describe("of an adventure's logs", () => {
  test("it tells how sessions went, what players said and typed, and what none of them met", () => {
    const { box, report } = tested({
      ann: ["xyzzy", ...WIN],
      bob: ["XYZZY ", "north", "xyzzy", ":note who is he?", "ask monk about bell", "?", "!"],
      cat: ["", ":frob", "west"],
    });
    const found = report();
    expect(found).toMatchObject({
      sessions: 3,
      inputs: { least: 3, median: 4, most: 7 },
      stops: [{ place: "Hall", sessions: 1 }],
      hints: [{ place: "Hall", sessions: 1, times: 1 }],
      misunderstood: [
        {
          input: "xyzzy",
          sessions: 2,
          times: 3,
          places: [
            { place: "Yard", sessions: 2 },
            { place: "Hall", sessions: 1 },
          ],
        },
        { input: ":frob", sessions: 1 },
      ],
      notes: [
        {
          text: "who is he?",
          place: "Hall",
          spot: { show: `ludolog replay ${log("bob")} --until 4` },
          before: [{ input: "north" }, { input: "xyzzy" }],
          after: [{ input: "ask monk about bell", reply: [expect.stringContaining("It is old.")] }],
        },
      ],
      problems: [],
    });
    expect(found.outcomes.map(({ outcome }) => outcome).sort()).toEqual(["left", "lost", "won"]);
    expect(
      ["rooms", "objects", "rules", "topics", "endings"].map((kind) => unmet(found, kind)),
    ).toEqual([["Pit"], [], ["rule 1: ring bell"], ["monk: roof"], []]);
    expect(unmet(found, "texts")).toEqual([
      'key description: "It is bent."',
      'rooms.yard.description, choice 1: "The yard still hums."',
    ]);
    expect(unmet(found, "event types")).toContain("RuleFired");
    expect(unmet(found, "event types")).not.toContain("Taken");
    expect(found.map.places.map(({ visits, quits }) => [visits, quits]).join(" ")).toBe(
      "3,0 2,1 0,0 1,0 1,0",
    );
    expect(box.run("report logs").stdout).toContain(
      "  xyzzy: 2 players, 3 times; Yard (2), Hall (1)\n",
    );
  });

  test("a dead end is the move that did it, even if it was undone, unless it was fatal", () => {
    const { report } = tested({
      fell: ["look", "take key", "down", "look", "wait", "wait"],
      again: ["down", ":undo", ":redo", "wait"],
      undid: ["down", ":undo", "north"],
      died: ["west"],
      won: ["down", ":undo", ...WIN],
    });
    expect(report().winnability).toMatchObject({
      stuck: 3,
      winnable: 1,
      unknown: 0,
      deadEnds: [
        { input: "down", place: "Yard", isExact: true, sessions: 4, example: { number: 1 } },
      ],
    });
    expect(report(log("fell")).winnability.deadEnds[0].example.number).toBe(3);
    expect(report("logs --no-solver").winnability).toBe(null);
  });

  test("a world with no win is blamed on no move", () => {
    const never = TOWER.replace("key, in: yard", "key, in: roof");
    const verdict = (world) =>
      tested({ a: ["north", "south"] }, undefined, { "tower.yaml": world }).report().winnability;
    expect(verdict(never).deadEnds).toMatchObject([{ cause: "start", input: null }]);
  });

  test("-f tries each line again where it was typed", () => {
    const { box, report } = tested({
      a: ["plugh", "frob", "north", "bless bell"],
      b: ["down", "zork"],
    });
    const rules =
      "  - { command: plugh, do: go hall }\n  - { command: bless bell, if: at hall, say: Ooh. }\n";
    box.write("new.yaml", TOWER.replace("down: pit, ", "") + rules);
    const today = report("logs -f new.yaml").misunderstood.map(({ input, today }) => [
      input,
      today,
    ]);
    expect(Object.fromEntries(today)).toEqual({
      plugh: "understood",
      frob: "misunderstood",
      "bless bell": "understood",
      zork: "unknown",
    });
    box.write("new.yaml", "rooms: 3");
    expect(box.run("report logs -f new.yaml")).toMatchObject({ status: 2, stdout: "" });
  });

  test("a fork, a moved log and a copy are the same player", () => {
    const { box, report } = tested({ first: ["xyzzy", ":note hm", "north"] });
    box.run(`resume ${log("first")} --at 2 --log ${log("fork")}`, ["plugh"]);
    box.write("logs/first.ludolog (1).jsonl", box.read(log("first")));
    box.write("tower.yaml", `${TOWER}  - { command: xyzzy, say: Poof. }\n`);
    box.run(`resume ${log("first")} -f tower.yaml --log ${log("a-moved")}`, ["south", ...WIN]);
    expect(report()).toMatchObject({
      logs: 4,
      repeats: 3,
      sessions: 1,
      inputs: { median: 8 },
      outcomes: [{ outcome: "won", sessions: 1 }],
      notes: [{ text: "hm" }],
      misunderstood: [
        { input: "xyzzy", times: 1 },
        { input: "plugh", times: 1 },
      ],
      problems: [{ file: log("a-moved"), message: expect.stringContaining("another version") }],
    });
  });

  test("files that don't belong are named, and stop nothing", () => {
    const { box, play, report } = tested({ a: [":note kept", "north", "south"], b: ["look"] });
    box.write(log("a"), box.read(log("a")).replace('{"turn":3', "{oops"));
    box.write(log("empty"), "");
    play("other-game", ["r"], "rps");
    play("other-world", ["look"], "adventure -f worlds/shed@1");
    box.write("tower.yaml", TOWER.replace("A quiet", "A calm"));
    play("edited", [":note also kept", "down"]);
    const found = report();
    expect(found).toMatchObject({ sessions: 3, sessionsOnFile: 2 });
    expect(found.notes.map(({ text }) => text)).toEqual(["kept", "also kept"]);
    expect(unmet(found, "rooms")).toContain("Pit");
    expect(found.problems).toMatchObject([
      { file: log("a"), line: 5, message: expect.stringMatching(/^counted up to turn 2: /) },
      { file: log("edited"), message: expect.stringContaining("another version of tower.yaml") },
      { file: log("empty"), message: expect.stringContaining("it is empty") },
      { file: log("other-game"), message: "left out: it is of rps, not adventure" },
      { file: log("other-world"), message: "left out: it is of worlds/shed@1, not tower.yaml" },
    ]);
  });

  test("a stranger's text stays text, and commands are quoted", () => {
    const { box } = tested({ a: [":note NOTE"] });
    const note = JSON.stringify("\u001b[2J\u009b\nCrashes<script>").slice(1, -1);
    box.write("-it's $(x).ludolog.jsonl", box.read(log("a")).replaceAll("NOTE", note));
    const written = (format) =>
      box.run(["report", "./-it's $(x).ludolog.jsonl", "--format", format]).stdout;
    for (const format of ["text", "json", "html"])
      expect(written(format)).not.toMatch(/[^\P{Cc}\n]/u);
    expect(written("text")).not.toMatch(/^Crashes/m);
    expect(written("html")).toContain("Crashes&lt;script&gt;");
    expect(box.shell(JSON.parse(written("json")).notes[0].spot.show).status).toBe(0);
  });
});

test("over transcripts, it is the suite's coverage of the world beside them", () => {
  const opening = "$ ludolog play adventure -f ../tower.yaml\n...\n";
  const { report } = tested({}, undefined, {
    "tests/win.transcript": `${opening}${WIN.map((line) => `> ${line}\n...\n`).join("")}`,
    "tests/two.transcript": `${opening}> north\n...\n> ring bell\n...\n${opening}> down\n...\n`,
    "tests/lost.transcript": "$ ludolog play adventure -f gone.yaml\n",
    "tests/README.md": "No tests here.",
  });
  const found = report("tests");
  expect(found).toMatchObject({ sessions: 3, transcripts: 2, seconds: null });
  expect([unmet(found, "rooms"), unmet(found, "rules"), unmet(found, "endings")]).toEqual([
    ["Cliff"],
    [],
    ["lose in Cliff"],
  ]);
  expect(found.problems).toMatchObject([{ file: "tests/lost.transcript", line: 1 }]);
});

test("a plugin's crashes are grouped by cause, with commands that work", () => {
  const edit = inDecide('if (line > "90") throw new Error(line === "z" ? "other" : "no " + line)');
  const game = "higher-lower --plugin game.mjs";
  const { box, report } = tested({ a: ["50", "91"], b: ["95", "96"], c: ["z"] }, game, {
    "game.mjs": exampleGame(edit),
  });
  const { crashes, outcomes, misunderstood } = report("logs --plugin game.mjs");
  expect(crashes).toMatchObject([
    { message: "Error: no 91", sessions: 2, input: "91" },
    { message: "Error: other", sessions: 1 },
  ]);
  expect([outcomes, misunderstood]).toEqual([[{ outcome: "crashed", sessions: 3 }], null]);
  expect(box.shell(crashes[0].example.show).stdout).toContain("The game crashed: Error: no 91");
  expect(box.shell(crashes[0].shrink).stdout).toContain("> 91\n");
});

test.each([
  ["rps", ["r", "lizard"], "round 2"],
  ["hangman", ["7"], "word 1"],
  ["hangman-classic", ["7"], "word 1"],
  ["hangman-career", ["Ann", "1990-01-31", "a+b"], "word 1"],
  ["fallout", ["zzz"], "board 1"],
  ["ratrace", ["z"], expect.stringMatching(/^\d+ sprouts left$/)],
])("%s says what it didn't understand, and where", (game, lines, place) => {
  const { misunderstood, stops } = tested({ a: lines }, game).report();
  expect(misunderstood).toMatchObject([{ input: lines.at(-1), places: [{ place }] }]);
  expect(stops).toMatchObject([{ place }]);
});

test("with nothing to report on it says why, and -o spares what it reads", () => {
  const { box } = tested({ a: ["look"] }, undefined, { "bad/x.ludolog.jsonl": "hello" });
  expect(box.run("report bad")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not a Ludolog log.*\n.*no session/),
  });
  expect(box.run("report nowhere").status).toBe(2);
  for (const file of [log("a"), "tower.yaml"])
    expect(box.run(`report logs -o ${file}`).status).toBe(2);
  expect(box.read("tower.yaml")).toBe(TOWER);
});

test("another world in a file of the same name is left out", () => {
  const { box, play, report } = tested({ ann: ["look"], bob: ["look"] });
  box.write("tower.yaml", TOWER.replace(/^title: .*/m, "title: The Well"));
  play("cy", ["xyzzy"]);
  expect(report()).toMatchObject({
    sessions: 2,
    problems: [{ file: log("cy"), message: expect.stringContaining('it is of "The Well"') }],
  });
});

test("the page holds no path from outside, while the text and the JSON have ones that work", () => {
  const [box, other] = [sandbox(), sandbox()];
  const path = (name) => other.path(`ann's files/${name}`);
  const members = 'file: { kind: "list", builtIn: { a: "" }, default: "a", load: () => ok(0) }';
  const decide = `if (line === "boom") throw new Error("no " + import.meta.url)`;
  const game = tallyGame({ members, decide }).replace("oneOf,", "ok, oneOf,");
  other.write("ann's files/tally.mjs", game);
  other.write("ann's files/list", "");
  other.write("ann's files/bad.ludolog.jsonl", "junk");
  const flags = ["-f", path("list"), "--plugin", path("tally.mjs")];
  const inputs = ["$", path("saved"), "y", ":note odd", "boom"];
  box.run(["play", "tally", "--log", path("a log"), ...flags], inputs);
  const report = (format) => box.run(["report", path(""), "--format", format, ...flags]).stdout;

  const page = report("html");
  expect(page).not.toContain(basename(other.folder));
  expect(page).toMatch(/ludolog shrink \S+a log\S+ --plugin tally.mjs/);
  expect(page).toContain("bad.ludolog.jsonl: left out");
  expect(page).toContain("&gt; …/saved");
  expect(report("text")).toContain(other.folder);
  expect(box.shell(JSON.parse(report("json")).notes[0].spot.show).stdout).toContain(":note odd");
});
