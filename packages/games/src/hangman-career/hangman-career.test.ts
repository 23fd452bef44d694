import { MemoryShell, scenario } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import game from "./index.ts";

const mark = (settings = {}) =>
  scenario(game, { file: "teacher", ...settings }).given("Mark", "1990-12-25");

describe("guessing", () => {
  test("the last letter solves a word without a word guess", () => {
    mark()
      .given(..."TEAxch")
      .when("r")
      .thenShows('"TEACHER" is correct MARK! You needed 7 letters and 0 word guesses.');
  });

  test("misses never lose a word", () => {
    mark()
      .given(..."bdfgijklmnopqsuvwxyz", "preacher", "no")
      .when("Teacher")
      .thenShows("You needed 20 letters and 3 word guesses.");
  });

  test.each([
    ["", "empty"],
    ["E", "repeatedLetter"],
    ["z", "repeatedLetter"],
    ["TRAILER", "repeatedWord"],
    ["é", "notAGuess"],
    ["a b", "notAGuess"],
    ["1990-12-25", "date"],
    ["25 December 90", "date"],
    ["x".repeat(1001), "tooLong"],
  ])("%j costs nothing and is not repeated", (input, reason) => {
    const before = mark().given("e", "z", "trailer");
    const after = before.when(input).thenEvents({ type: "InputRefused", reason });
    expect(after.state).toBe(before.state);
  });

  test("no word comes twice until the level is used up", () => {
    const words = ["ant", "bee", "cat", "dog", "eel"];
    let scene = mark({ file: words.join("\n") });
    const dealt = Array.from({ length: 10 }, () => {
      const { word } = scene.state.round;
      scene = scene.given(":giveup", "y");
      return word;
    });
    expect([dealt.slice(0, 5).sort(), dealt.slice(5).sort()]).toEqual([words, words]);
  });

  test("a hint leaves out a word that has been ruled out", () => {
    const scene = mark({ file: "cat\ncot" });
    const [other, vowel] = scene.state.round.word === "cat" ? ["cot", "a"] : ["cat", "o"];
    scene
      .given("c", other)
      .when(":hint")
      .thenEvents({ type: "LetterHinted", letter: vowel, fitting: 1, hits: 1 });
  });

  test("history hides a word again when its solve is undone", () => {
    const solved = mark().given("e", "teacher");
    solved.when("*").thenShows("Word 1: TEACHER, solved");
    const { output } = solved
      .given(":undo")
      .when("*")
      .thenShows("___ E ___ ___ ___ E ___, in play");
    expect(output.join()).not.toMatch(/teacher/i);
  });
});

describe("between words", () => {
  const solved = () => mark().given("teacher");

  test.each(["y", "YES"])("%j deals the next word", (answer) => {
    solved().when(answer).thenEvents({ type: "WordChosen", number: 2, word: "teacher" });
  });

  test.each(["n", "No"])("%j leaves a session that can go on", (answer) => {
    solved()
      .when(answer)
      .thenShows("Session statistics", "Lifetime statistics")
      .when({ type: "resume", rules: 1 })
      .when("y")
      .thenShows("Word 2");
  });

  test.each([
    ["nearly", "notYesOrNo"],
    ["?", "noWordInPlay"],
    [":hint", "noWordInPlay"],
    [":giveup", "noWordInPlay"],
  ])("%j is refused", (input, reason) => {
    solved().when(input).thenEvents({ type: "InputRefused", reason }).thenShows("play again");
  });
});

describe("statistics", () => {
  test.each([
    // The inputs, then the words solved, solved with help and given up.
    [":hint teacher", 1, 0, 0],
    ["? teacher", 0, 1, 0],
    ["z :undo teacher", 0, 1, 0],
    ["z :undo :redo teacher", 0, 1, 0],
    ["z ? :undo teacher y teacher", 1, 1, 0],
    [":undo teacher", 1, 0, 0],
    ["teacher :undo", 1, 0, 0],
    ["teacher :undo teacher", 1, 0, 0],
    ["teacher :undo :redo y teacher", 2, 0, 0],
    ["teacher :undo :giveup", 1, 0, 0],
    ["? teacher :undo teacher", 0, 1, 0],
    ["teacher ? y teacher", 2, 0, 0],
    ["teacher y :undo y teacher", 2, 0, 0],
    ["teacher y ? :undo y teacher", 1, 1, 0],
    ["teacher y z :undo :undo :undo teacher y teacher", 1, 1, 0],
    [":giveup :undo :giveup", 0, 0, 1],
    [":giveup :undo teacher", 0, 1, 0],
  ])("%s: %d solved, %d apart, %d given up", (inputs, solved, helped, givenUp) => {
    const { events, output } = mark()
      .given(...inputs.split(" "))
      .when("!");
    expect(events).toMatchObject([{ lifetime: { solved, helped, givenUp } }]);
    const session = output.indexOf("Session statistics for Mark");
    const lifetime = output.indexOf("Lifetime statistics for Mark");
    expect(output.slice(session + 1, lifetime)).toEqual(output.slice(lifetime + 1));
  });

  test("a fork that solves a word that was given up counts it apart", () => {
    const forkPoint = mark({ shell: new MemoryShell() });
    forkPoint.when(":giveup");
    const { events } = forkPoint.given("teacher").when("!");
    expect(events).toMatchObject([{ lifetime: { solved: 0, helped: 1, givenUp: 0 } }]);
  });

  test("two players who fork one session each keep their word", () => {
    const forkPoint = scenario(game, { file: "teacher" });
    for (const name of ["Mark", "Ann"]) {
      const { events } = forkPoint.given(name, "1990-12-25", "teacher").when("!");
      expect(events).toMatchObject([{ lifetime: { solved: 1 } }]);
    }
  });

  test("a name that two sessions stored at the same moment is one player", () => {
    const result = { ending: "solved", letters: 3, wordGuesses: 1 };
    const entries = [
      { type: "player", name: "Mark", birthday: "2020-12-25" },
      { type: "player", name: "MARK", birthday: "1990-12-25" },
      { type: "result", name: "MARK", session: "b", number: 1, result },
      { type: "result", name: "Mark", session: "a", number: 1, result },
    ];
    expect(game.records.stats(entries, undefined)).toMatchObject([
      { text: "Lifetime statistics for Mark" },
      "  Words solved: 2",
      "  Average letters a word: 3.0",
      "  Word guesses: 2",
    ]);
    const lookUp = game.records.request({ stage: "lookingUp", name: "MARK" });
    expect(lookUp({ entries, today: "2026-01-01" }).outcome).toMatchObject({ level: "easy" });
  });

  test("recording a result reads no entries", () => {
    const { state } = mark().given(
      { type: "WordSolved", word: "teacher", letters: 0, wordGuesses: 1 },
      { type: "ResultEarned", result: { ending: "solved", letters: 0, wordGuesses: 1 } },
    );
    const { append } = game.records.request(state)({ entries: undefined, sessionId: "a" });
    expect(append).toMatchObject([{ session: "a", number: 1 }]);
  });
});
