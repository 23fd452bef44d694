/** What a crowd costs: many things of one kind, and many people on routes. */

import adventure from "../packages/games/src/adventure/index.ts";
import {
  costOf,
  median,
  PROGRAM,
  type Row,
  scratchFile,
  thousands,
  time,
  times,
} from "./measure.ts";
import { cycle, PLAIN, started, take } from "./sessions.ts";
import { largeWorld } from "./worlds.ts";

const [ROOMS, ROUNDS] = [100, 5];

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `  ${line(index)}\n`).join("");

/** The ring of rooms, with pennies that rules catch, and that one asks about after every move. */
function withPennies(count: number, room: (index: number) => number): string {
  const pennies = lines(count, (index) => `p${index}: {kind: penny, in: r${room(index)}}`);
  return `${largeWorld(ROOMS).text.replace("objects:\n", `objects:\n${pennies}`)}vars: {paid: 0}
kinds: {penny: {name: penny, plural: pennies, weight: 0}}
rules:
  - {command: spin penny, say: "{The penny} spins."}
  - {command: put penny in slot, do: [move penny to nowhere, add 1 to paid]}
  - {after: take penny, say: It is cold.}
  - {if: [carrying penny, paid > 5], say: It jingles.}
  - {command: bow, if: paid >= 3, do: win}
`;
}

/** Each steps with every move, and keeps out of the player's way. */
function withPeople(count: number, habit: (room: number) => string): string {
  const person = (index: number): string =>
    `w${index}: {name: walker, in: r${50 + (index % 25)}, ${habit(50 + (index % 25))}}`;
  return `${largeWorld(ROOMS).text}people:\n${lines(count, person)}`;
}

/** The microseconds of a turn in each world. They take turns, so that neither has a warmer engine. */
function turnTimes(
  worlds: readonly string[],
  commands: readonly string[],
  turns: number,
): number[] {
  const openings = worlds.map(
    (text) => started(adventure, { ...PLAIN, file: { name: "world", text } }).session,
  );
  const rounds = Array.from({ length: ROUNDS }, () =>
    openings.map((opening) => {
      const before = process.cpuUsage();
      cycle(commands, turns).reduce((session, line) => take(session, line).session, opening);
      return process.cpuUsage(before).user / turns;
    }),
  );
  return worlds.map((_, at) => median(rounds.map((round) => round[at] ?? 0)));
}

function turnRow(
  work: string,
  [ours = 0, base = 0]: readonly number[],
  baseline: string,
  most: number,
): Row {
  return {
    work,
    ours: `${thousands(Math.round(ours))} µs`,
    baseline: `${thousands(Math.round(base))} µs, ${baseline}`,
    result: times(ours / base),
    target: `at most ${most}×`,
    isMet: ours / base <= most,
  };
}

function commandRow(command: "check" | "solve", count: number): Row {
  const [small = 0, large = 0] = [count / 10, count].map(
    (pennies) =>
      costOf([
        PROGRAM,
        "world",
        command,
        scratchFile(
          "pennies.yaml",
          withPennies(pennies, (index) => index % ROOMS),
        ),
      ]).seconds,
  );
  return {
    work: `\`world ${command}\`, ${thousands(count)} things of one kind`,
    ours: time(large),
    baseline: `${time(small)}, a tenth`,
    result: times(large / small),
    target: "at most 12×",
    isMet: large / small <= 12,
  };
}

export function kinds(): Row[] {
  const { commands } = largeWorld(ROOMS);
  const elsewhere = [1000, 1].map((count) => withPennies(count, (index) => 50 + (index % 25)));
  const heap = [1000, 100].map((count) => withPennies(count, () => 0));
  const people = [
    withPeople(100, (room) => `route: {rooms: [r${room}, r${room + 1}]}`),
    withPeople(100, (room) => `wanders: 1, roams: [r${room}, r${room + 1}]`),
  ];
  return [
    turnRow(
      "A turn, with 1,000 things of one kind elsewhere",
      turnTimes(elsewhere, commands, 10_000),
      "with one",
      1.5,
    ),
    turnRow(
      "A turn that handles one of 1,000 in the room",
      turnTimes(heap, ["take penny", "spin penny", "drop penny"], 90),
      "of 100",
      12,
    ),
    turnRow(
      "`take all` and `drop all`, of those 1,000",
      turnTimes(heap, ["take all", "drop all"], 2),
      "of 100",
      12,
    ),
    turnRow(
      "A turn, with 100 people stepping along routes",
      turnTimes(people, commands, 1000),
      "wandering",
      1.5,
    ),
    commandRow("check", 10_000),
    commandRow("solve", 1000),
  ];
}
