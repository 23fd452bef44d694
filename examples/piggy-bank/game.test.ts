import { readFileSync } from "node:fs";
import { openLog } from "ludolog";
import { expect, test } from "vitest";
import game from "./game.ts";

test("a log of the first release opens, and play goes on", () => {
  const log = readFileSync(new URL("tests/rules-1.ludolog.jsonl", import.meta.url), "utf8");
  const session = openLog(log, [game])._unsafeUnwrap();
  expect(session.state).toBe(300);
  expect(session.send("25").text).toContain("325 of 300 cents.");
});
