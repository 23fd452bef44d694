import { chanceFrom, climaxOf, MemoryShell, openSession, START } from "@ludolog/core";
import { describe, expect, test } from "vitest";
import { games } from "./index.ts";

function play(game, inputs, settings = {}) {
  const shell = new MemoryShell();
  const opened = openSession(game, { seed: 1, options: {}, ...settings })._unsafeUnwrap();
  const send = (session, input) => shell.play(session, input)._unsafeUnwrap().steps;
  const session = [START, ...inputs].reduce(
    (now, input) => send(now, input).at(-1).session,
    opened,
  );
  return { session, send };
}

const shownAt = ({ game: { page }, state, context }) => ({
  buttons: page.buttons?.(state, context).flatMap(({ buttons }) => buttons) ?? [],
  display: page.display(state, context),
});

const SIGN_IN = { "hangman-career": ["Zoë", "2013-03-04"] };
const NOT_TAKEN = /^(\w+Refused|LetterRepeated|WordRepeated|Misunderstood)$/;

test.each(Object.keys(games).filter((name) => games[name].page.buttons))(
  "every button of %s is an input that it takes",
  (name) => {
    const dice = chanceFrom(1)("buttons");
    let { session, send } = play(games[name], SIGN_IN[name] ?? []);
    const refusals = [];
    let pressed = 0;
    for (; pressed < 80 && session.awaited.type === "line"; pressed++) {
      const offered = shownAt(session).buttons.filter(
        ({ disabled, input }) => !disabled && input !== "hint",
      );
      const steps = send(session, dice.pick(offered).input);
      refusals.push(
        ...steps.flatMap(({ events }) => events).filter(({ type }) => NOT_TAKEN.test(type)),
      );
      session = steps.at(-1).session;
    }
    expect([pressed > 20, refusals]).toEqual([true, []]);
  },
);

describe("what is shown is the same whatever the secret", () => {
  test.each(["hangman", "hangman-classic", "hangman-career"])("in %s", (name) => {
    const [one, other] = ["banana", "cabala"].map((text) =>
      shownAt(
        play(games[name], [...(SIGN_IN[name] ?? []), "a", "z"], { file: { name: "w", text } })
          .session,
      ),
    );
    expect(one.display.word.join()).toMatch(/^,A,/);
    expect(one).toEqual(other);
  });

  test("in fallout", () => {
    const { session } = play(games.fallout, []);
    const shown = shownAt(session);
    for (const { input: password } of shown.buttons) {
      const state = { ...session.state, board: { ...session.state.board, password } };
      expect(shownAt({ ...session, state })).toEqual(shown);
    }
    expect(shown.buttons.length).toBeGreaterThan(5);
  });

  test("in rps", () => {
    const [one, ...others] = [1, 2, 3, 4].map((seed) =>
      shownAt(play(games.rps, [], { seed }).session),
    );
    expect(others).toEqual([one, one, one]);
  });
});

test("the adventure has a button for each exit that it tells of, and no other", () => {
  const text = JSON.stringify({
    title: "Hall",
    start: "hall",
    vars: { rung: false },
    rooms: {
      hall: {
        name: "Hall",
        description: "Bare.",
        exits: {
          north: "yard",
          climb: "yard",
          east: { to: "yard", hidden: true },
          down: { to: "yard", if: "rung" },
        },
      },
      yard: { name: "Yard", description: "Muddy." },
    },
    rules: [{ command: "ring", say: "A hatch opens.", do: "set rung" }],
  });
  const after = (inputs) => play(games.adventure, inputs, { file: { name: "w", text } }).session;
  const exits = (inputs) => shownAt(after(inputs)).buttons.filter(({ tone }) => tone);
  const names = (inputs) => exits(inputs).map(({ name, label }) => name ?? label);
  expect(names([])).toEqual(["North", "Climb"]);
  expect(names(["ring"])).toEqual(["North", "Down", "Climb"]);
  for (const { input } of exits([])) expect(after([input]).state.room).toContain("yard");
});

describe("the adventure's things", () => {
  const text = JSON.stringify({
    title: "Hall",
    start: "hall",
    rooms: {
      hall: {
        name: "Hall",
        description: "A rug.",
        scenery: { rug: "Red." },
        exits: {
          north: { to: "cave", door: "gate" },
          east: { to: "cave", door: "panel", hidden: true },
        },
      },
      cave: { name: "Cave", description: "Wet.", dark: true, picture: "cave.png" },
    },
    doors: { gate: { name: "gate", state: "open" }, panel: { name: "panel" } },
    objects: {
      chest: { name: "chest", in: "hall", container: true, state: "closed" },
      gem: { name: "gem", in: "chest" },
      anvil: { name: "anvil", in: "hall", fixed: true },
      trap: { name: "trap", in: "hall", listed: false },
      map: { name: "map", carried: true, text: "X." },
      bone: { name: "bone", in: "cave" },
    },
  });
  const after = (inputs) => play(games.adventure, inputs, { file: { name: "w", text } }).session;
  const phrasesAt = ({ game, state, context }) => game.page.phrases(state, context);
  const texts = (inputs) =>
    phrasesAt(after(inputs))
      .map(({ text }) => text)
      .sort();

  test("can be tapped only once they have been listed, or would be", () => {
    expect(texts([])).toEqual(["anvil", "chest", "gate", "map"]);
    expect(texts(["open chest"])).toContain("gem");
    expect(texts(["n"])).toEqual(["map"]);
  });

  test("keep a dark room's name and picture dark", () => {
    expect(shownAt(after(["n"])).display).toMatchObject({ place: "Darkness", image: undefined });
  });

  test("offer only commands that the game understands", () => {
    const { session, send } = play(games.adventure, [], { file: { name: "w", text } });
    const lines = phrasesAt(session).flatMap(({ buttons }) =>
      buttons.map(({ input, unfinished }) => (unfinished ? `${input}chest` : input)),
    );
    const isUnderstood = (line) => send(session, line)[0].events[0].type !== "Misunderstood";
    expect([lines.length > 30, lines.filter((line) => !isUnderstood(line))]).toEqual([true, []]);
  });
});

test.each([
  ["hangman", { guesses: 0 }, ["z"], "You lose"],
  ["hangman", {}, [..."bud"], "You win!"],
  ["hangman-classic", {}, ["bud"], "You win!"],
  ["hangman-classic", {}, ["b"], undefined],
])("%s with %j, after %j, stops at the verdict %s", (name, options, inputs, verdict) => {
  const file = { name: "w", text: "bud" };
  const { session: before, send } = play(games[name], inputs.slice(0, -1), { options, file });
  const [{ events, session }] = send(before, inputs.at(-1));
  const climax = climaxOf(before, events, session);
  const display = climax && shownAt(climax.session).display;
  expect(display && [display.verdict.text, display.word.join("")]).toEqual(
    verdict && [verdict, "BUD"],
  );
  expect(shownAt(session).display.verdict).toBeUndefined();
});

test("each rat's target is the sprout that is fewest rows and columns away", () => {
  const dice = chanceFrom(1)("walk");
  let { session, send } = play(games.ratrace, [], { options: { generate: "31x15" } });
  for (let turn = 0; turn < 30; turn++) {
    session = send(
      session,
      Array.from({ length: 40 }, () => dice.pick([..."wasdijkl"])).join(""),
    ).at(-1).session;
    const { grid } = shownAt(session).display;
    const rows = games.ratrace.report(session.state, session.context).split("\n");
    const sprouts = rows.flatMap((text, row) =>
      [...text.matchAll(/@/g)].map(({ index }) => ({ row, column: index })),
    );
    for (const [index, rat] of grid.figures.entries()) {
      const away = ({ row, column }) => Math.abs(row - rat.row) + Math.abs(column - rat.column);
      expect(away(grid.targets()[index])).toBe(Math.min(...sprouts.map(away)));
    }
  }
});
