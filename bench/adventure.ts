import { realpathSync } from "node:fs";
import adventure from "../packages/games/src/adventure/index.ts";
import {
  cost,
  costOf,
  median,
  PROGRAM,
  type Row,
  scratchFile,
  time,
  times,
  within,
} from "./measure.ts";
import { cycle, PLAIN, started, take } from "./sessions.ts";
import { endlessWorld, largeWorld, solverPuzzle, thievesWorld, timedPuzzle } from "./worlds.ts";

const ROOMS = 100_000;
/** To give up is the expected end, so its exit status counts as success. */
const ALLOW_GIVING_UP = `process.on("exit", (status) => { if (status === 1) process.exitCode = 0; });`;
const TURNS = 50_000;
const PARSE_YAML = `require(process.argv[1]).load(require("fs").readFileSync(process.argv[2], "utf8"))`;

function start(): Row {
  const world = scratchFile("large.yaml", largeWorld(ROOMS).text);
  const ours = costOf([PROGRAM, "play", "adventure", "-f", world], "!\n");
  const jsYaml = realpathSync("packages/games/node_modules/js-yaml");
  const bare = costOf(["--eval", PARSE_YAML, jsYaml, world]);
  const ratio = ours.seconds / bare.seconds;
  return {
    work: "Start a world of 100,000 rooms and objects",
    ours: cost(ours),
    baseline: `${time(bare.seconds)}, js-yaml parsing it`,
    result: times(ratio),
    target: "at most 4×, under 1 GB",
    isMet: ratio <= 4 && ours.megabytes < 1000,
  };
}

function microsecondsATurn(rooms: number): number {
  const { text, commands } = largeWorld(rooms);
  const opening = started(adventure, { ...PLAIN, file: { name: "world", text } }).session;
  const lines = cycle(commands, TURNS);
  const walk = (): number => {
    const begun = performance.now();
    lines.reduce((session, line) => take(session, line).session, opening);
    return ((performance.now() - begun) * 1000) / TURNS;
  };
  return median([1, 2, 3].map(walk));
}

function turn(): Row {
  const [small, large] = [microsecondsATurn(100), microsecondsATurn(ROOMS)];
  return {
    work: "A turn in that world",
    ours: `${large.toFixed(0)} µs`,
    baseline: `${small.toFixed(0)} µs, with 100 rooms`,
    result: times(large / small),
    target: "at most 2×",
    isMet: large / small <= 2,
  };
}

function solve(about: string, text: string): Row {
  const { seconds } = costOf([PROGRAM, "world", "solve", scratchFile("puzzle.yaml", text)]);
  return within(10, `\`world solve\`, ${about}`, seconds);
}

function solveWithIdleRule(): Row {
  const [plain = 0, ruled = 0] = ["", "\nrules: [{command: xyzzy, say: Nope.}]"].map(
    (rules) =>
      costOf([PROGRAM, "world", "solve", scratchFile("puzzle.yaml", solverPuzzle() + rules)])
        .seconds,
  );
  return {
    work: "The same, with one rule that does nothing",
    ours: time(ruled),
    baseline: `${time(plain)}, without it`,
    result: times(ruled / plain),
    target: "at most 2×",
    isMet: ruled / plain <= 2,
  };
}

/** The time is what the hint adds to starting the world. */
function hint(about: string, text: string): Row {
  const play = [PROGRAM, "play", "adventure", "-s1", "-f", scratchFile("hint.yaml", text)];
  const [bare, hinted] = [costOf(play, "!\n"), costOf(play, "?\n!\n")];
  const seconds = hinted.seconds - bare.seconds;
  return {
    work: `\`?\`, ${about}`,
    ours: cost(hinted),
    baseline: `${cost(bare)}, without it`,
    result: `${time(seconds)} more`,
    target: "at most 2 s and 250 MB more",
    isMet: seconds <= 2 && hinted.megabytes - bare.megabytes <= 250,
  };
}

function wholeBudget(): Row {
  const world = scratchFile("endless.yaml", endlessWorld(20, 15, 0));
  const allowance = scratchFile("allow-giving-up.cjs", ALLOW_GIVING_UP);
  const ours = costOf(["--require", allowance, PROGRAM, "world", "solve", world]);
  return {
    work: "`world solve`, to the end of its default budget",
    ours: cost(ours),
    baseline: "",
    result: "",
    target: "15 s, under 1 GB",
    isMet: ours.seconds <= 15 && ours.megabytes < 1000,
  };
}

export function worlds(): Row[] {
  return [
    start(),
    turn(),
    solve("80 rooms and 12 objects", solverPuzzle()),
    solveWithIdleRule(),
    within(
      30,
      "`world test`, the default world",
      costOf([PROGRAM, "world", "test", "worlds/skerry@2"]).seconds,
    ),
    solve("6 rooms, 17 objects, 25 rules and a deadline", timedPuzzle()),
    wholeBudget(),
    hint("10,000 rooms and 100 thieves", thievesWorld(100)),
    hint("100,000 rooms and objects", endlessWorld(ROOMS, ROOMS, 5)),
    hint("20,000 objects in two rooms", endlessWorld(2, 20_000, 0)),
    hint("10,000 thieves in two rooms", endlessWorld(2, 10, 10_000)),
  ];
}
