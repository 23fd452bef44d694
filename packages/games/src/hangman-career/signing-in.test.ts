import { MemoryShell, scenario } from "@ludolog/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import game from "./index.ts";
import { nameKey, readName } from "./name.ts";

const start = (shell = new MemoryShell()) => scenario(game, { shell });

function homeOf(name, birthday = "1990-12-25") {
  const shell = new MemoryShell();
  start(shell).given(name, birthday);
  return shell;
}

test.each([
  ["Mary Ann", "  mary   ANN "],
  ["Mary Ann", "maryann"],
  ["Zoë", "ZOE\u0308"],
  ["Strauß", "STRAUSS"],
  ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
  ["İpek Işık", "ipek IŞIK"],
  ["Иван", "иВАН"],
  ["山田 太郎", "山田\u3000太郎"],
  ["Ken", "ＫＥＮ"],
  ["O'Brien", "o’brien"],
  ["__proto__", "__PROTO__"],
  ["../x", "../X"],
])("%j is found again as %j", (first, again) => {
  start(homeOf(first)).when(again).thenShows(`Welcome back, ${first}!`, "Word 1");
});

test.each([
  ["Zoë", "Zoe"],
  ["山田", "田中"],
  ["Mark", "constructor"],
])("%j is not %j", (first, other) => {
  start(homeOf(first)).when(other).thenShows("You are new here", "When is your birthday");
});

test.each([
  ["", "empty"],
  ["\u200b", "empty"],
  ["x".repeat(201), "tooLong"],
  ["4 March 2010", "date"],
])("the name %j is asked again, and not repeated", (name, reason) => {
  start().when(name).thenEvents({ type: "NameRefused", reason }).thenShows("What is your name?");
});

test("any text is refused, or gives a name that finds the same player", () => {
  const isSound = fc.property(fc.string({ unit: "grapheme" }), (text) =>
    readName(text).match(
      (name) => nameKey(name) === nameKey(` ${text.normalize("NFD")} `),
      () => nameKey(text) === "",
    ),
  );
  fc.assert(isSound, { seed: 1, numRuns: 500 });
});

test.each([
  ["3/4/2010", "ambiguous"],
  ["30 February 2010", "impossible"],
  ["2030-01-01", "future"],
])("the birthday %j is asked again as %s", (answer, reason) => {
  start()
    .given("Mark")
    .when(answer)
    .thenEvents({ type: "BirthdayRefused", reason })
    .thenShows(reason, "When is your birthday");
});

test.each([
  ["2020-06-14", "easy"],
  ["2020-06-15", "medium"],
  ["2026-06-14", "medium"],
  ["2026-06-15", "hard"],
])("on %s, a player born on 15 June 2010 gets %s words", (today, level) => {
  const shell = homeOf("Mark", "2010-06-15");
  shell.today = today;
  const { events, session } = start(shell).when("Mark").thenShows(`graded@1/${level}.txt`);
  expect(events[1]).toEqual({ type: "PlayerSignedIn", name: "Mark", level, isNew: false });
  expect(session.context.content[level].words).toContain(events[2].word);
});

test("of two sessions that register one name, the first to answer decides", () => {
  const shell = new MemoryShell();
  const [slow, quick] = [start(shell).given("MARK"), start(shell).given("Mark")];
  quick.when("2020-12-25").thenShows("Welcome, Mark! Your level is easy.");
  slow.when("1980-12-25").thenShows("Welcome back, Mark! Your level is easy.");
});

test("signing in is not a move to undo", () => {
  start().given("Mark", "1990-12-25").when(":undo").thenShows("There is no move to undo.");
});

test("leaving at the birthday question registers nobody", () => {
  const shell = new MemoryShell();
  expect(start(shell).given("Mark").when("!").output).toEqual(["Goodbye."]);
  start(shell).when("Mark").thenShows("You are new here");
});

test("a command is not a name, and :undo takes a new name back", () => {
  start()
    .when(":help")
    .thenShows("Commands work once", "What is your name?")
    .given("Mrak")
    .when(":undo")
    .thenShows("What is your name?")
    .when("Mark")
    .thenShows("Hello, Mark.");
});
