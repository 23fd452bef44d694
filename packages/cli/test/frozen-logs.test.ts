import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { everyGame } from "./support/games.ts";
import { sandbox } from "./support/sandbox.ts";

// Each log stands for those that users have stored. Never change or regenerate one.
const frozen = (name) =>
  readFileSync(new URL(`frozen-logs/format-1/${name}`, import.meta.url), "utf8");

/** What each session had come to when it was left, as an input shows it after a resume. */
const EXPECTED = {
  hangman: ["b", "Word      : ban---"],
  "hangman-classic": ["?", "The secret word is extra."],
  "hangman-career": ["teacher", '"TEACHER" is correct ZOË! You needed 2 letters'],
  rps: ["x", "You won 1 round and the computer won 1, with 2 draws."],
  fallout: ["citizens", "You got into 2 terminals"],
  ratrace: ["j", "Steve ate 1 sprout."],
  adventure: ["up. up. put the wick in the great lamp", "You win!"],
};

test.each(everyGame)("the format 1 log of %s replays and resumes", (name, game) => {
  const log = frozen(`${name}.jsonl`);
  const box = sandbox({ log });
  const typed = box.log("log").filter(({ input }) => typeof input === "string");
  const replayed = box.run("replay log");
  expect([replayed.status, replayed.stderr]).toEqual([0, ""]);
  expect(replayed.stdout.match(/^>.*/gm)).toEqual(typed.map(({ input }) => `> ${input}`.trimEnd()));

  // Other events for the same inputs are a change of rules, which needs a new version.
  if (box.log("log")[0].rules === game.about.rules) expect(box.run("verify log").status).toBe(0);

  const [input, shown] = EXPECTED[name];
  const resumed = box.run("resume log", [input]);
  expect(resumed.stdout).toContain(shown);
  expect(resumed.status).toBe(0);
  expect(box.read("log").startsWith(log)).toBe(true);
});
