import { expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const MILL = `title: Mill
start: lane
rooms:
  lane: { name: Lane, exits: { north: floor } }
  floor:
    name: Floor
    description: A rusty lever juts from the wall.
    exits: { south: lane, east: gate }
  gate: { name: Gate, exits: { west: floor } }
objects:
  bun: { name: currant bun, in: lane }
people:
  ann: { name: miller, in: gate, reply: Eh?, topics: { toll: One bun. } }
rules:
  - { command: eat bun, say: Delicious., do: move bun to nowhere }
  - { command: give bun to ann, do: win }
`;

function tested(...sessions) {
  const box = sandbox({ "mill.yaml": MILL, "logs/.keep": "" });
  for (const [index, lines] of sessions.entries()) {
    box.run(`play adventure -f mill.yaml -s1 --log logs/${index}.ludolog.jsonl`, lines);
  }
  const text = (args = "") => box.run(`report logs ${args}`.trim()).stdout;
  const json = (args = "") => JSON.parse(text(`--format json ${args}`));
  const today = (world) => {
    box.write("new.yaml", world);
    return json("-f new.yaml");
  };
  return { box, text, json, today };
}

const ranks = ({ findings }) => findings.map(({ sessions, summary }) => `${sessions} ${summary}`);

test("findings are grouped by cause, and ranked by the players whom they cost", () => {
  const { json, text, box } = tested(
    ["xyzzy", "xyzzy", "xyzzy", "n", "pull lever", "e", "ask miller about the goose"],
    ["eat bun", "n", "x the rusty lever", "e", "ask miller about goose"],
    ["take bun", "n", "eat currant bun", "kick lever", "e", "ask miller about hats"],
    ["x bun", "take bun", "n", "put bun on levers", "e", "give bun to miller"],
  );
  const report = json();
  expect(ranks(report)).toEqual([
    `4 "lever" is in the text of Floor, but players can't use it`,
    "3 Players give up in Gate",
    `2 After "eat bun", the game can't be won`,
    `2 The miller has no topic "goose"`,
    `1 The word "xyzzy" isn't known`,
    `1 The miller has no topic "hats"`,
    "1 There is no description of the currant bun",
  ]);
  const [, { scenes, inputs }] = report.findings;
  expect(inputs).toContainEqual({ input: "ask miller about hats", sessions: 1 });
  expect(scenes.map(({ exchanges }) => exchanges.at(-1).reply)).toEqual([
    ["Eh?"],
    ["Eh?"],
    ["Eh?"],
  ]);
  const shown = box.run(scenes[2].spot.show.replace("ludolog ", "")).stdout;
  expect(shown).toMatch(/about hats\nEh\?\n$/);

  expect(text()).toMatch(/logs\.\n\nWhat to fix first\n {4}4 {2}"lever"/);
  expect(text()).not.toContain("event types");
  text("--format html -o report.html");
  expect(box.read("report.html")).toMatch(
    /What to fix first.*<details>.*lever.*logs\/0\.ludolog\.jsonl, turn 5/,
  );
});

test("of a line of several commands, the reply is that of the one in vain", () => {
  const { stockReplies } = tested(["n then sing then s"]).json();
  expect(stockReplies).toMatchObject([
    { reply: "That passes the time, but gets you no further.", places: [{ place: "Floor" }] },
  ]);
});

test("a dead end that was left by a restart or an undo was still met", () => {
  const { json, text } = tested(["eat bun", "n", "restart", "n"], ["eat bun", "n", "undo", "undo"]);
  expect(json().winnability).toMatchObject({ stuck: 2, winnable: 0, deadEnds: [{ sessions: 2 }] });
  expect(text()).not.toContain("no dead end");
});

test("-f says which dead ends are mended, and puts them last", () => {
  const { today } = tested(["eat bun", "n"], ["eat bun", "n", "frob"]);
  expect(today(MILL).winnability.deadEnds).toMatchObject([{ today: "open" }]);
  const mended = today(MILL.replace("Delicious., do: move bun to nowhere", "Not now."));
  expect(mended.winnability.deadEnds).toMatchObject([{ today: "mended" }]);
  expect(mended.findings.at(-1)).toMatchObject({ kind: "dead-end", today: "mended" });
});

test.each([
  ["over", MILL.replace("name: Floor", "name: Floor\n    ends: lose")],
  ["dark", MILL.replace("name: Floor", "name: Floor\n    dark: true")],
])("-f doesn't call a line understood where the game is now %s", (_, world) => {
  const { misunderstood } = tested(["n", "pull lever"]).today(world);
  expect(misunderstood).toMatchObject([{ input: "pull lever", today: "unknown" }]);
});

test("the page says that nobody won, and one long session has a bar of its own", () => {
  const { box, text, json } = tested(["n"], ["n", "s"], ["n", "s", "n"], Array(400).fill("wait"));
  expect(json().inputs.bars.map(({ sessions }) => sessions)).toEqual([0, 1, 1, 1, 1]);
  text("--format html -o report.html");
  expect(box.read("report.html")).toContain("<dt>Won</dt><dd>0%</dd>");
});
