import { expect, test } from "vitest";
import schema from "../../../../../../schemas/world.schema.json";
import adventure from "../../index.ts";
import { factsIn } from "../../model/condition.ts";
import { isDark } from "../../model/holds.ts";
import { openingOf } from "../../model/state.ts";
import { Possibilities } from "../../solver/possibilities.ts";
import { scoreCeiling } from "../../solver/score-ceiling.ts";
import { checkWorld, loadWorld, walkthrough } from "../../tools.ts";
import { playtest } from "../playtest.ts";
import { explore, holders, typed } from "./exhaustive-search.ts";
import { randomCastWorld, withFieldsInKinds } from "./random-cast.ts";
import { randomGame } from "./random-game.ts";
import { randomPuzzle, randomScriptedWorld } from "./random-script.ts";
import { randomWorld } from "./random-world.ts";

const FIRST = Number(process.env.FIRST_WORLD ?? 0);
const WORLDS = Number(process.env.WORLDS ?? 900);
const BATCH = 300;
const MOST_POSITIONS = Number(process.env.POSITIONS ?? 200);
const MOST_HINTS = 8;

function begin(seed) {
  const { written, file, setting, start } = randomGame(seed);
  const explored = explore(written, start, setting, MOST_POSITIONS);
  const solved = walkthrough(setting.content, seed, explored.isComplete ? 30_000 : 500);
  return { written, seed, file, setting, start, solved, ...explored };
}

/** What is wrong with an answer, which is a list of commands or the reason for having none. */
function* judge({ setting, winnable, isComplete }, position, answer) {
  if (Array.isArray(answer)) {
    const end = answer.reduce((state, line) => typed(state, line, setting), position.state);
    if (end.ending !== "win") yield `"${answer}" doesn't win`;
  } else if (answer === "outOfBudget") {
    if (isComplete) yield `${answer} in a tiny world`;
  } else if (answer === "unproved") {
    // It may doubt a loss where a rule's words are loose, but it must find the wins.
    if (winnable.has(position)) yield "a win was missed";
  } else if (winnable.has(position) || (answer === "neverWinnable" && winnable.size > 0)) {
    yield `falsely ${answer}`;
  }
}

function* faultsOfHints(game) {
  const { setting, positions, winnable, isComplete } = game;
  // Elsewhere the search has no verdict to compare, and a hint may take its whole budget.
  const lost = isComplete ? positions.filter((at) => !winnable.has(at)).slice(-2) : [];
  const open = [...winnable].filter(({ state }) => !state.ending);
  const every = Math.ceil(open.length / MOST_HINTS);
  const asked = [...open.filter((_, at) => at % every === 0), ...lost];
  for (const position of asked.filter(({ state }) => !state.ending)) {
    const [hint] = adventure.cheat(position.state, setting);
    for (const fault of judge(game, position, hint.plan ?? hint.reason)) {
      yield `? after "${position.commands}": ${fault}`;
    }
  }
}

/** The rooms that the player was in, and the objects that lay within reach. */
function reached({ setting: { content: world }, positions }) {
  const ids = new Set();
  for (const { state } of positions) {
    ids.add(state.room);
    const now = { world, state };
    const isOpen = (at) => !world.monsters.has(at) && (openingOf(now, at) ?? "open") === "open";
    const seats = state.within
      ? [state.within, ...holders(world, state, state.within).slice(0, -1)]
      : [];
    for (const id of state.ending || !seats.every(isOpen) ? [] : world.things.keys()) {
      const around = holders(world, state, id);
      const place = around.pop();
      const isHere = place === "player" || (place === state.room && !isDark(now));
      if (isHere && around.every(isOpen)) ids.add(id);
    }
  }
  return ids;
}

function* faultsOfWarnings(game) {
  const ids = reached(game);
  for (const { message } of checkWorld(game.file)._unsafeUnwrap()) {
    const [, kind, name] = /the (\w+) "(\w+)" is unreachable/.exec(message) ?? [];
    const deniesWin = message.includes("no way to win") && game.winnable.size > 0;
    if (deniesWin || ids.has(`${kind}:${name}`)) yield `false ${message}`;
  }
}

/** In a huge world no object or monster is followed by itself, which must rule no win out. */
function* faultsOfCoarseReasoning({ setting, start, winnable }) {
  const { canWin } = new Possibilities({ world: setting.content, state: start }, { pairs: 0 });
  if (winnable.size > 0 && !canWin) yield "coarse reasoning rules out the win";
}

function* faultsOfFinding(
  { kind, message, commands, subject },
  { written, setting, start, positions, isComplete },
) {
  const after = (lines) => lines.reduce((state, line) => typed(state, line, setting), start);
  const from = (lines) =>
    explore(written, after(lines), setting, isComplete ? MOST_POSITIONS : MOST_POSITIONS / 4);
  if (commands.length > 0 && after(commands).ending) yield "its commands end the game";
  if (kind === "repeatable-score") {
    if (after(commands).score <= after(commands.slice(0, -1)).score) yield "it scores nothing";
  } else if (kind === "unreachable") {
    const least = message.includes("full score") ? setting.content.mostPoints : -Infinity;
    const isWon = positions.some(({ state }) => state.ending === "win" && state.score >= least);
    if (isWon && /full score|can't be won/.test(message)) yield "it can be";
    if (
      message.includes(" in ") &&
      positions.some(({ state }) => state.ending && state.room === subject)
    )
      yield "it was entered";
  } else {
    if (from(commands).winnable.size > 0) yield "it can still be won";
    const isExact = isComplete && !message.includes("or earlier");
    if (isExact && from(commands.slice(0, -1)).winnable.size === 0) yield "it was lost before";
  }
}

function* faultsOfPlaytest(game, tally) {
  const { written, seed, setting, positions, winnable, isComplete } = game;
  const { findings, deadEnds } = playtest(setting.content, {
    seed,
    kinds: new Set(["dead-end", "repeatable-score", "unreachable"]),
    steps: isComplete ? 2_000_000 : 300_000,
    walkthrough: [],
    onProgress() {},
  });
  const now = { world: setting.content, state: game.start };
  const ceiling = scoreCeiling(now, new Possibilities(now));
  if (positions.some(({ state }) => state.score > ceiling))
    yield `more than ${ceiling} can be scored`;
  for (const finding of findings) {
    for (const fault of faultsOfFinding(finding, game))
      yield `${JSON.stringify(finding)}: ${fault}`;
  }
  // Waiting may be what loses a world with a clock, and that is no dead end.
  const hasClock = written.rules?.some(({ command }) => command === undefined);
  if (!isComplete || winnable.size === 0 || hasClock || !deadEnds) return;
  const lost = positions.find((position) => !position.state.ending && !winnable.has(position));
  if (lost && deadEnds.isNoneProved) yield `"${lost.commands}" is a dead end`;
  const isSettled = lost ? findings.some(({ kind }) => kind === "dead-end") : deadEnds.isNoneProved;
  tally[isSettled ? (lost ? "deadEnds" : "sound") : "unsettled"]++;
}

const batches = Array.from({ length: Math.ceil(WORLDS / BATCH) }, (_, at) => FIRST + at * BATCH);

test.each(batches)(
  "verdicts agree with an exhaustive search, from world %d",
  (first) => {
    const faults = [];
    const tally = { won: 0, lost: 0, unproved: 0, deadEnds: 0, sound: 0, unsettled: 0 };
    for (let seed = first; seed < first + BATCH; seed++) {
      const game = begin(seed);
      const { solved } = game;
      const [fault] = [
        ...judge(game, game.positions[0], solved.isOk() ? solved.value : solved.error),
        ...faultsOfHints(game),
        ...faultsOfWarnings(game),
        ...faultsOfCoarseReasoning(game),
        ...faultsOfPlaytest(game, tally),
      ];
      if (fault) faults.push(`world ${seed}: ${fault}\n${game.file.text}`);
      if (solved.isOk()) tally.won++;
      else if (game.isComplete) tally[solved.error === "unproved" ? "unproved" : "lost"]++;
    }
    expect(faults.join("\n\n")).toBe("");
    expect(tally.unsettled).toBeLessThan(BATCH / 100);
    expect(Math.min(tally.deadEnds, tally.sound)).toBeGreaterThan(BATCH / 100);
    expect(tally.unproved).toBeLessThan(BATCH / 20);
    expect(Math.min(tally.won, tally.lost)).toBeGreaterThan(BATCH / 5);
  },
  600_000,
);

test("the random worlds use every field that a world can have", () => {
  const worlds = Array.from({ length: 500 }, (_, seed) => [
    randomWorld(seed),
    randomScriptedWorld(seed),
    randomCastWorld(seed),
  ]).flat();
  const entries = (section) => worlds.flatMap((world) => Object.values(world[section] ?? {}));
  const written = {
    world: worlds,
    person: entries("people"),
    kind: worlds.flatMap((world) => Object.values(withFieldsInKinds(world).kinds)),
    route: entries("people").flatMap(({ route }) => route ?? []),
    menuChoice: entries("rules").flatMap(({ menu }) => menu ?? []),
    textChoice: entries("rooms").map(({ description }) => Object(description)),
    choice: entries("rooms").flatMap(({ exits = {} }) => Object.values(exits).flat()),
    progress: worlds.flatMap(({ progress }) => progress ?? []),
  };
  for (const [kind, { properties = {} }] of Object.entries({ world: schema, ...schema.$defs })) {
    const used = (written[kind] ?? entries(`${kind}s`)).flatMap(Object.keys);
    const unused = Object.keys(properties).filter((field) => !used.includes(field));
    expect(unused, kind).toEqual([]);
  }
});

test("the random worlds use every kind of condition and effect", () => {
  const rules = Array.from({ length: 100 }, (_, seed) => [
    randomPuzzle(seed),
    randomCastWorld(seed),
  ])
    .flat()
    .flatMap((world) => [
      ...loadWorld({ name: "w", text: JSON.stringify(world) })
        ._unsafeUnwrap()
        .rules.values(),
    ]);
  const kinds = (parts) => [...new Set(parts.map(({ type }) => type))].sort().join(" ");
  expect(kinds(rules.flatMap(({ condition }) => factsIn(condition)))).toBe(
    "at carrying counter flag in lit locked near open seen wearing within",
  );
  expect(kinds(rules.flatMap(({ effects }) => effects))).toBe(
    "add close end go lock move open score seat set swap unlock",
  );
});
