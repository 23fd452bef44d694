import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeFrozen } from "./write-frozen.ts";

test("a written file can be confirmed but not changed, and a conflict writes nothing", () => {
  const directory = mkdtempSync(join(tmpdir(), "ludolog-words-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const released = join(directory, "graded-1", "easy.txt");
  const draft = join(directory, "en-2.txt");

  expect(writeFrozen(new Map([[released, "cat\n"]]))).toEqual([]);
  expect(writeFrozen(new Map([[released, "cat\n"]]))).toEqual([]);
  expect(
    writeFrozen(
      new Map([
        [draft, "bird\n"],
        [released, "dog\n"],
      ]),
    ),
  ).toEqual([released]);
  expect(readFileSync(released, "utf8")).toBe("cat\n");
  expect(existsSync(draft)).toBe(false);
});
