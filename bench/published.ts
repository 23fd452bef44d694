import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Game, Settings } from "../packages/core/src/index.ts";
import adventure from "../packages/games/src/adventure/index.ts";
import hangman from "../packages/games/src/hangman/index.ts";
import type { PageTimes } from "./in-chromium.ts";
import {
  median,
  PROGRAM,
  type Row,
  scratchFile,
  scratchPath,
  secondsFor,
  time,
  times,
} from "./measure.ts";
import { cycle, logOf, NO_DEADLINE, PLAIN } from "./sessions.ts";

const RUNS = 9;

function row(work: string, ours: number, base: number, baseName: string, most: number): Row {
  return {
    work,
    ours: time(ours),
    baseline: `${time(base)}, ${baseName}`,
    result: times(ours / base),
    target: `at most ${most}×`,
    isMet: ours / base <= most,
  };
}

function rowsFor(page: string, game: Game, settings: Settings, inputs: readonly string[]): Row[] {
  const { name } = game.about;
  const logs = [
    scratchFile("short.jsonl", logOf(game, cycle(inputs, 10), settings)),
    scratchFile("long.jsonl", logOf(game, cycle(inputs, 10_000), settings)),
  ];
  // Playwright can't be bundled with the benchmarks.
  const args = ["tsx", "bench/in-chromium.ts", page, name, ...logs, ...inputs];
  const ours: PageTimes = JSON.parse(execFileSync("npx", args, { encoding: "utf8" }));
  const commandLine = (...words: string[]): number =>
    median(
      Array.from({ length: RUNS }, () => secondsFor(process.execPath, [PROGRAM, ...words], "!\n")),
    );
  return [
    row(
      `A page's first prompt, \`${name}\``,
      ours.start,
      commandLine("play", name),
      "`play` and quit",
      3,
    ),
    row(`A page's turn 10,000, \`${name}\``, ours.lateTurn, ours.earlyTurn, "turn 10", 1.5),
    row(
      `Reload that session, \`${name}\``,
      ours.reload,
      commandLine("resume", scratchPath("long.jsonl")),
      "`resume` and quit",
      2,
    ),
  ];
}

function sizeRow(work: string, games: readonly string[], page: string, most: number): Row {
  secondsFor(process.execPath, [PROGRAM, "publish", ...games, "-o", page]);
  const kilobytes = gzipSync(readFileSync(page)).length / 1000;
  return {
    work,
    ours: `${kilobytes.toFixed(0)} KB`,
    baseline: "",
    result: "",
    target: `at most ${most} KB`,
    isMet: kilobytes <= most,
  };
}

export function published(): Row[] {
  const page = scratchPath("all.html");
  return [
    sizeRow("The page of `rps`, gzipped", ["rps"], scratchPath("rps.html"), 130),
    sizeRow("The page of all seven games, gzipped", [], page, 350),
    ...rowsFor(page, hangman, PLAIN, [..."etaoinshrdlu"]),
    ...rowsFor(page, adventure, NO_DEADLINE, ["n", "look", "s", "inventory"]),
  ];
}
