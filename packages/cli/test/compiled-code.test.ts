import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exampleGame } from "./support/example-game.ts";
import { repository, sandbox } from "./support/sandbox.ts";

/** Tells on standard error whether V8 was given compiled code, and took it. */
const SPY = `const vm = require("vm");
vm.Script = class extends vm.Script {
  constructor(...args) {
    super(...args);
    console.error(this.cachedDataRejected === false ? "[from cache]" : "[compiled]");
  }
};`;

function copyOfBuild() {
  const box = sandbox({ "spy.cjs": SPY, "game.mjs": exampleGame() });
  cpSync(join(repository, "dist"), box.path("dist"), { recursive: true });
  const run = (command) =>
    spawnSync(process.execPath, ["-r", "./spy.cjs", "dist/ludolog.cjs", ...command.split(" ")], {
      cwd: box.folder,
      env: box.env,
      input: "",
      encoding: "utf8",
    });
  return { box, run, cache: `dist/${box.list("dist").find((name) => name.endsWith(".cache"))}` };
}

test.each(["play hangman", "--plugin ./game.mjs play higher-lower"])(
  "%s starts from compiled code",
  (command) => {
    const { status, stderr } = copyOfBuild().run(command);
    expect([status, stderr]).toEqual([0, expect.stringContaining("[from cache]")]);
  },
);

test("an edit that keeps the program's length takes effect", () => {
  const { box, run } = copyOfBuild();
  box.write(
    "dist/program.cjs",
    box.read("dist/program.cjs").replaceAll("Welcome to", "WELCOME TO"),
  );
  expect(run("play hangman").stdout).toContain("WELCOME TO Hangman");
});

test.each([
  ["overwritten in the middle", (bytes) => bytes.fill(0xff, 1000, 200_000)],
  ["cut short", (bytes) => bytes.subarray(0, 100_000)],
  ["empty", () => ""],
])("compiled code that is %s is passed over", (_, damage) => {
  const { box, run, cache } = copyOfBuild();
  box.write(cache, damage(box.bytes(cache)));
  const { status, stdout, stderr } = run("play hangman");
  expect([status, stderr]).toEqual([0, expect.stringContaining("[compiled]")]);
  expect(stdout).toContain("Welcome to Hangman");
});

test("bundling again keeps the types, and nothing else of an older build", () => {
  const box = sandbox({ "dist/types/plugin.d.ts": "types", "dist/old.cache": "stale" });
  for (const name of readdirSync(repository).filter((entry) => entry !== "dist")) {
    symlinkSync(join(repository, name), box.path(name));
  }
  execFileSync(process.execPath, ["--import", "tsx", "scripts/bundle.ts"], { cwd: box.folder });
  expect(box.read("dist/types/plugin.d.ts")).toBe("types");
  expect(box.list("dist")).toContain("program.cjs");
  expect(box.list("dist")).not.toContain("old.cache");
});
