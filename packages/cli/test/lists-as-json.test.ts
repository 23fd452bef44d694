import { expect, test } from "vitest";
import { sandbox } from "./support/sandbox.ts";

const json = (box, command) => JSON.parse(box.run(`${command} --json`).stdout);

test("logs gives the facts of each log, and an empty list for none", () => {
  const box = sandbox();
  expect(json(box, "logs")).toEqual([]);
  box.run("play rps -s7", ["r", "p"]);
  box.write("home/bad.ludolog.jsonl", "nonsense");
  const modified = expect.stringMatching(/^\d{4}-.*Z$/);
  expect(json(box, "logs")).toEqual([
    {
      path: box.path("home/bad.ludolog.jsonl"),
      modified,
      game: null,
      seed: null,
      lastTurn: null,
      status: "unreadable",
    },
    {
      path: expect.stringContaining("rps-"),
      modified,
      game: "rps",
      seed: 7,
      lastTurn: 3,
      status: "unfinished",
    },
  ]);
});

test("stats gives each game's rows, for everyone or one player", () => {
  const box = sandbox();
  box.run("play hangman-career", ["Mark", "2010-06-15"]);
  box.run("play adventure -f worlds/shed@1", ["wait"]);
  const mark = { player: "Mark", solved: 0, helped: 0, givenUp: 0, letters: 0, wordGuesses: 0 };
  expect(json(box, "stats")).toEqual({
    "hangman-career": [mark],
    adventure: [{ world: "The Shed", score: 0, most: 10, moves: 1, ending: null, cheated: false }],
  });
  expect(json(box, "stats mark")).toEqual({ "hangman-career": [mark], adventure: [] });
});
