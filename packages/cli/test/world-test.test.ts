import { describe, expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const SOUND = `title: Gate
start: yard
vars: { fed: false, time: 0 }
rooms:
  yard: { name: Yard, exits: { north: kitchen, east: gate } }
  kitchen: { name: Kitchen, exits: { south: yard, west: well } }
  well: { name: Well, ends: lose, ending: Drowned }
  gate: { name: Gate, exits: { west: yard, east: { to: road, if: fed } } }
  road: { name: Road, ends: win, ending: Free }
objects:
  pie: { name: pie, in: kitchen }
  coin: { name: coin, in: kitchen, points: 3 }
people:
  dog: { name: dog, in: gate }
rules:
  - { command: give pie to dog, do: [set fed, move pie to nowhere] }
  - { do: add 1 to time }
  - { if: time >= 30, do: lose }
`;

function tested(world, args = "", files = {}) {
  const box = sandbox({ "w.yaml": world, ...files });
  const { status, stdout } = box.run(`world test w.yaml --format json ${args}`.trim());
  return { box, status, ...JSON.parse(stdout) };
}

test("a deadline and a fatal move are no dead ends, and that is proved", () => {
  const { box, ...result } = tested(SOUND);
  expect(result).toMatchObject({ status: 0, findings: [], deadEnds: { isNoneProved: true } });
  expect(box.run("world test w.yaml").stdout).toContain("There is no dead end");
});

test("each ordinary bug is one finding, with its line and the shortest commands", () => {
  const buggy =
    `${SOUND}  - { command: ring bell, do: score 1 }\n  - { command: hum, if: dog in yard, do: win, ending: Tame }\n`
      .replace("in: kitchen }", "in: kitchen, edible: true }")
      .replace(
        "Yard, exits: {",
        "Yard, description: A stone gargoyle leers down., exits: { down: pit,",
      )
      .replace("objects:", "  pit: { name: Pit }\nobjects:");
  const { box, status, findings } = tested(buggy);
  expect(status).toBe(1);
  expect(
    findings.map(({ kind, line, commands }) => `${line} ${kind}: ${commands.join(", ")}`),
  ).toEqual([
    "5 dead-end: down",
    "6 dead-end: north, eat pie",
    "20 repeatable-score: ring bell, ring bell",
    "21 unreachable: ",
    "10 one-way: down, up",
    "5 unknown-noun: examine gargoyle",
  ]);
  const rest = box.run("world test w.yaml --ignore dead-end --ignore repeatable-score,unreachable");
  expect(rest).toMatchObject({ status: 0, stdout: expect.stringContaining("gargoyle") });
  expect(rest.stdout).not.toContain("dead end");
});

test("to spend too early what buys time is a dead end, and to let a lamp burn out is not", () => {
  const camp = (rules) => `title: Camp
start: camp
vars: { thirst: 0, dug: 0, oil: 6 }
rooms:
  camp: { name: Camp, exits: { north: { to: out, if: [dug >= 7, oil > 0] } } }
  out: { name: Out, ends: win }
objects:
  flask: { name: flask, carried: true }
  lamp: { name: lamp, carried: true, light: off }
rules: [{ command: dig, do: add 1 to dug }, ${rules}]`;
  const thirst = tested(
    camp(
      "{ command: drink flask, do: [move flask to nowhere, set thirst to 0] }, { do: add 1 to thirst }, { if: thirst = 7, do: lose }",
    ),
  );
  expect(thirst.findings).toMatchObject([{ kind: "dead-end", commands: ["drink flask"] }]);
  const { box, findings } = tested(camp("{ if: lit lamp, do: subtract 1 from oil }"));
  expect(findings).toEqual([]);
  expect(box.run("world test w.yaml").stdout).toContain("no dead end, unless time is wasted");
});

test("where chance matters, it says how much it tried and claims no proof", () => {
  const { box } = tested(`${SOUND}  - { command: hum, chance: 0.5, do: set fed }\n`);
  const { stdout } = box.run("world test w.yaml");
  expect(stdout).toMatch(
    /It tried \d+ moves to \d+ positions, and none spoilt the game. That is no proof./,
  );
});

test("nothing in the default world can be lost or spoilt", () => {
  const { status, stdout } = sandbox().run("world test worlds/skerry@2 --format json");
  expect(JSON.parse(stdout).findings.filter(({ kind }) => kind !== "unknown-noun")).toEqual([]);
  expect(status).toBe(0);
}, 120_000);

describe("--walkthrough", () => {
  const WIN = ["n", "take pie", "s", "e", "give pie to dog", "e"];
  const wandering = [
    "n",
    "w",
    "undo",
    ":note wet",
    "restart",
    "?",
    "n",
    "s",
    ":undo",
    ...WIN.slice(1),
  ];

  test("takes a list, a transcript or a log, and its seed", () => {
    const box = sandbox({ "w.yaml": SOUND, "list.txt": `\uFEFF# Mine\r\n\r\n${WIN.join("\r\n")}` });
    box.run("play adventure -f w.yaml -s7 --log a.ludolog.jsonl", wandering);
    box.run("replay a.ludolog.jsonl --format transcript -o a.transcript");
    const seeds = ["list.txt", "a.ludolog.jsonl", "a.transcript"].map(
      (name) =>
        JSON.parse(box.run(`world test w.yaml --format json --walkthrough ${name}`).stdout).seed,
    );
    expect(seeds).toEqual([0, 7, 7]);
    expect(box.run("world test w.yaml --walkthrough none.txt")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("none.txt"),
    });
  });
});

test("world solve reaches a named ending, or the full score", () => {
  const box = sandbox({ "w.yaml": SOUND });
  const playing = (args) =>
    box.run("play adventure -f w.yaml", box.run(`world solve w.yaml ${args}`).stdout).stdout;
  expect(playing("--ending drowned")).toContain("Drowned");
  expect(playing("--full-score --ending Free")).toMatch(/3 (points )?(out )?of 3/);
  expect(box.run("world solve w.yaml --ending Rich")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('there is no ending "Rich". It has "Drowned" and "Free".'),
  });
  box.write("w.yaml", SOUND.replace("coin, in: kitchen", "coin, in: nowhere"));
  expect(box.run("world solve w.yaml --full-score")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no win with the full score exists"),
  });
});
