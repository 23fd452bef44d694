import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../games/src/adventure/messages/catalogue.ts";
import { loadWorld } from "../../games/src/adventure/tools.ts";
import { fenWith } from "../../games/src/adventure/worlds/fen.test-world.ts";
import { repository, sandbox } from "./support/sandbox.ts";
import { terminal } from "./support/terminal.ts";

const CAST = fenWith({
  objects: ["punt: {name: punt, in: lane, vehicle: true}", "pole: {name: pole, part-of: punt}"],
  people: ["pell: {name: surveyor, in: lane, route: {rooms: [lane, green], every: 9}}"],
  rules: [
    'command: hum, say: "It is *very* **wet** {if flood: now|soon}."',
    "command: talk to pell, menu: [{text: Why?, say: Depth.}, {text: Take me away., do: go gate}]",
  ],
});

test("`world messages` prints what a world can take as it is", () => {
  const box = sandbox();
  const { status, stdout } = box.run("world messages");
  expect([status, stdout]).toEqual([
    0,
    expect.stringContaining("\n  taken: You take {the things}.\n"),
  ]);
  box.write("w.yaml", `${CAST}${stdout}`);
  expect(box.run("world check w.yaml").status).toBe(0);
});

test("stress is italic and bold in a terminal, and stars in a pipe or without colour", async () => {
  const box = sandbox({ "w.yaml": CAST });
  expect(box.run("play adventure -f w.yaml", ["hum"]).stdout).toContain(
    "It is *very* **wet** soon.",
  );
  for (const [env, shown] of [
    [{}, "It is \x1b[3mvery\x1b[23m \x1b[1mwet\x1b[22m soon."],
    [{ NO_COLOR: "1" }, "It is *very* **wet** soon."],
  ]) {
    const term = await terminal(box, { env });
    term.ludolog("play adventure -f w.yaml");
    await term.sees("You can go north");
    term.type("hum\r");
    await term.sees("soon.");
    expect(term.raw).toContain(shown);
  }
});

test("a report counts each choice of a menu and each branch of a text", () => {
  const box = sandbox({ "w.yaml": CAST });
  box.run("play adventure -f w.yaml --log a.ludolog.jsonl", ["hum", "talk to surveyor", "1"]);
  const { coverage } = JSON.parse(
    box.run("report a.ludolog.jsonl --no-solver --format json").stdout,
  );
  const parts = coverage
    .filter(({ kind }) => kind === "rules" || kind === "texts")
    .flatMap((kind) => kind.parts);
  expect(Object.fromEntries(parts.map(({ name, sessions }) => [name, sessions]))).toMatchObject({
    "rule 3.1: Why?": 1,
    "rule 3.2: Take me away.": 0,
    'rules.2.say, form 1, branch 1: "now"': 0,
    'rules.2.say, form 1, branch 2: "soon"': 1,
  });
});

test("a map shows regions, vehicles, parts, routes and where a choice leads", () => {
  const { stdout } = sandbox({ "w.yaml": CAST }).run("world map w.yaml");
  for (const text of [
    "Lane (start, low)",
    "punt (vehicle)",
    "pole (part of punt)",
    "walks Lane → Green",
    'r1 -->|"Take me away."| r3',
  ]) {
    expect(stdout).toContain(text);
  }
});

test("a menu that is open outlasts --save-back, and resume on an edited file", () => {
  const box = sandbox({ "w.yaml": CAST, "edited.yaml": CAST.replace("Depth.", "Width.") });
  box.run("play adventure -f w.yaml --save-back --log log", ["get in punt", "talk to surveyor"]);
  expect(box.run("play adventure -f w.yaml", ["1"]).stdout).toMatch(
    /You are in the punt.*2\. Take me away.*Depth\./s,
  );
  expect(box.run("resume log -f edited.yaml --log new", ["1"]).stdout).toContain("Width.");
});

describe("pictures", () => {
  const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>';
  const GIF = Buffer.from("GIF89a\x01\0\x01\0\0\0\0;", "latin1");

  function checked(cover) {
    const box = sandbox({
      "game/w.yaml": `cover: '${cover}'\n${CAST}`,
      "game/art/a.svg": SVG,
      "game/b.GIF": GIF,
      "game/notes.png": "hunter2",
      "game/folder.png/file": "",
      "outside.svg": SVG,
    });
    symlinkSync("../outside.svg", box.path("game/link.svg"));
    symlinkSync("..", box.path("game/up"));
    return box.run("world check game/w.yaml");
  }

  test.each(["art/a.svg", "./b.GIF"])("%s is one", (cover) => {
    expect(checked(cover).status).toBe(0);
  });

  test.each([
    ["missing.png", "can't be read"],
    ["notes.png", "whatever its name says"],
    ["folder.png", "is not a file"],
    ["w.yaml", "is not a picture"],
    ["../outside.svg", "not inside the world's folder"],
    ["/tmp/a.png", "not inside the world's folder"],
    ["https://example.org/a.png", "not inside the world's folder"],
    ["link.svg", "leads out of the world's folder"],
    ["up/outside.svg", "leads out of the world's folder"],
    ["art\\a.svg", 'needs "/"'],
  ])("%s is refused: %s", (cover, fault) => {
    const { status, stdout } = checked(cover);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^game\/w\.yaml:1:8: /)]);
    expect(stdout).toContain(fault);
  });
});

describe("High Water at Nether Sallow", () => {
  const path = join(repository, "examples/high-water/world.yaml");

  test("has no fault or warning, and can be solved and fuzzed", () => {
    const box = sandbox();
    expect(box.run(["world", "check", path]).stdout).toBe(`${path} has no faults.\n`);
    expect(box.run(["world", "solve", path]).status).toBe(0);
    expect(box.run(["fuzz", "adventure", "-f", path, "--runs", "1", "-s", "1"]).status).toBe(0);
  });

  test("has its own wording of every message that is a sentence", () => {
    const { messages } = loadWorld({
      name: path,
      text: readFileSync(path, "utf8"),
    })._unsafeUnwrap();
    const sentences = Object.keys(CATALOGUE).filter((key) => /[.!?]$/.test(CATALOGUE[key]));
    expect(sentences.filter((key) => !messages.has(key))).toEqual([]);
  });
});
