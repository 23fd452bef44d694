import { join } from "node:path";
import { expect, test } from "vitest";
import { repository, sandbox } from "./support/sandbox.ts";

// The examples that are plugins have tests of their own.
const PATHS = [
  "README.md",
  "docs",
  "packages",
  "examples/cloak",
  "examples/high-water",
  "examples/lighthouse",
];

test("every transcript, frozen log and example in the docs passes", () => {
  const paths = PATHS.map((path) => join(repository, path));
  const { status, stdout, stderr } = sandbox().run(["verify", ...paths]);
  expect(stdout + stderr).toMatch(/^\d+ passed, 0 failed$/m);
  expect(status).toBe(0);
});
