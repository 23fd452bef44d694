import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

test.each([
  ["game", "Guess from 1 to 50."],
  ["world", "Jetty"],
])("a new %s starts, and its transcripts pass", (kind, opening) => {
  const box = sandbox({ "My Project/notes.txt": "mine" });
  expect(box.run(["init", kind, "My Project"]).stdout).toContain("cd 'My Project'");
  const { name, scripts } = JSON.parse(box.read("My Project/package.json"));
  const run = (script) => box.shell(`cd "My Project" && ${script}`).stdout;
  expect(name).toBe("my-project");
  expect(run(scripts.start)).toContain(opening);
  expect(run(scripts.update.replace(" --update", ""))).toMatch(/^\d passed, 0 failed/);
  expect(box.read("My Project/notes.txt")).toBe("mine");
});

test("nothing is written if anything would be overwritten", () => {
  const box = sandbox({ "p/game.ts": "mine" });
  symlinkSync("nowhere", box.path("p/README.md"));
  const { status, stderr } = box.run("init game p");
  expect([status, stderr]).toEqual([2, expect.stringContaining("README.md and game.ts")]);
  expect([box.list("p"), box.read("p/game.ts")]).toEqual([["README.md", "game.ts"], "mine"]);
});

test("nothing is written if a file stands where a folder must go", () => {
  const box = sandbox({ "p/vendor": "mine" });
  expect(box.run("init world p")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not a directory/),
  });
  expect(box.list("p")).toEqual(["vendor"]);
});
