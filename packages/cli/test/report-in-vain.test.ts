import { expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";
import { TOWER } from "./support/tested-world.ts";

function tested(...sessions) {
  const box = sandbox({ "tower.yaml": TOWER, "logs/readme.txt": "Thanks!" });
  for (const [index, lines] of sessions.entries()) {
    box.run(`play adventure -f tower.yaml -s1 --log logs/${index}.ludolog.jsonl`, lines);
  }
  const report = (args = "") => box.run(`report logs --no-solver ${args}`.trim()).stdout;
  return { box, report, json: (args = "") => JSON.parse(report(`--format json ${args}`)) };
}

test("lines that got a stock reply have a list of their own, in every format", () => {
  const { box, report, json } = tested(
    ["north", "polish bell", "ring bell", "take bell", "wait", "frob"],
    ["north", "Polish  bell", "push bell. south"],
  );
  expect(json()).toMatchObject({
    misunderstood: [{ input: "frob" }],
    stockReplies: [
      { input: "polish bell", sessions: 2, reply: "You see no need to clean the bell." },
      { input: "push bell. south", places: [{ place: "Hall" }] },
    ],
  });
  expect(report()).toContain("Tried in vain\n  polish bell: 2 players; Hall\n");
  report("--format html -o report.html");
  expect(box.read("report.html")).toMatch(/<h2>Tried in vain<\/h2>.*polish bell/);
});

test("with none, there is no section", () => {
  const { report, json } = tested(["north", "ring bell"]);
  expect(json().stockReplies).toEqual([]);
  expect(report()).not.toContain("in vain");
});

test("-f tells which have an answer now", () => {
  const { box, report, json } = tested(["frob key", "north", "polish bell", "kiss monk"]);
  const rules = "  - { command: polish bell, say: Shiny. }\n  - { command: frob bell, say: Oh. }\n";
  box.write("new.yaml", TOWER + rules);
  const { misunderstood, stockReplies } = json("-f new.yaml");
  const verdicts = [...misunderstood, ...stockReplies].map(({ input, today }) => [input, today]);
  expect(Object.fromEntries(verdicts)).toEqual({
    "frob key": "stockReply",
    "polish bell": "understood",
    "kiss monk": "stockReply",
  });
  expect(report("-f new.yaml")).toMatch(
    /Still tried in vain .*\n {2}kiss monk[\s\S]*Answered now .*\n {2}polish bell/,
  );
});
