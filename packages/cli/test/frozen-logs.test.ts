import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { everyGame, games } from "./support/games.ts";
import { sandbox } from "./support/sandbox.ts";

// Each log stands for those that users have stored. Never change or regenerate one.
const FOLDER = new URL("frozen-logs/format-1/", import.meta.url);
const logs = readdirSync(FOLDER).map((file) => {
  const text = readFileSync(new URL(file, FOLDER), "utf8");
  return { name: file.replace(".jsonl", ""), text, header: JSON.parse(text.split("\n")[0]) };
});

/** What each session had come to when it was left, as an input shows it after a resume. */
const EXPECTED = {
  hangman: ["b", "Word      : ban---"],
  "hangman-dictionary": ["b", "Word      : ba----"],
  "hangman-rules-2": ["b", "Word      : ba----"],
  "hangman-classic": ["?", "The secret word is extra."],
  "hangman-classic-rules-2": ["*", "banana, won with 2 of 8 pieces. Guesses: Z cabana"],
  "hangman-career": ["teacher", '"TEACHER" is correct ZOË! You needed 2 letters'],
  "hangman-career-rules-2": ["milk", "is correct DEE! You needed 1 letter and 2 word guesses"],
  rps: ["x", "You won 1 round and the computer won 1, with 2 draws."],
  "rps-rules-2": ["x", "You won 1 round and the computer won 0, with 0 draws."],
  fallout: ["citizens", "You got into 2 terminals"],
  "fallout-rules-2": ["grinding", "Access granted!"],
  ratrace: ["j", "Steve ate 1 sprout."],
  adventure: ["up. up. put the wick in the great lamp", "You win!"],
  "adventure-rules-2": ["light the lamp", "Ending: A Light in the Sound"],
  "adventure-rules-3": ["lay the trout on the slab", "You win!"],
  "adventure-rules-4": ["1", "You win!"],
};

test.each(everyGame)("%s has a frozen log of every version of its rules", (name, game) => {
  const frozen = logs
    .filter(({ header }) => header.game === name)
    .map(({ header }) => header.rules);
  const versions = Array.from({ length: game.about.rules }, (_, index) => index + 1);
  expect(frozen).toEqual(expect.arrayContaining(versions));
});

test.each(logs)("the format 1 log $name replays and resumes", ({ name, text: log, header }) => {
  const game = games.find(({ about }) => about.name === header.game);
  const box = sandbox({ log });
  const typed = box.log("log").filter(({ input }) => typeof input === "string");
  const replayed = box.run("replay log");
  expect([replayed.status, replayed.stderr]).toEqual([0, ""]);
  expect(replayed.stdout.match(/^>.*/gm)).toEqual(typed.map(({ input }) => `> ${input}`.trimEnd()));

  // Other events for the same inputs are a change of rules, which needs a new version.
  if (header.rules === game.about.rules) expect(box.run("verify log").status).toBe(0);

  const [input, shown] = EXPECTED[name];
  const resumed = box.run("resume log", [input]);
  expect(resumed.stdout).toContain(shown);
  expect(resumed.status).toBe(0);
  expect(box.read("log").startsWith(log)).toBe(true);
});
