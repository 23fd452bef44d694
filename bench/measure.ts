import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const PROGRAM = resolve("dist/ludolog.cjs");

const scratch = mkdtempSync(join(tmpdir(), "ludolog-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const scratchPath = (name: string): string => join(scratch, name);

export function scratchFile(name: string, text: string): string {
  writeFileSync(scratchPath(name), text);
  return scratchPath(name);
}

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** One line of the table. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly baseline: string;
  readonly result: string;
  readonly target: string;
  readonly isMet: boolean;
}

let runs = 0;

/** Runs a command to its end, in a fresh home, and gives the seconds that it took. */
export function secondsFor(command: string, args: readonly string[], input = ""): number {
  const stdin = openSync(scratchFile("input", input), "r");
  const env = { ...process.env, LUDOLOG_HOME: scratchPath(`home-${runs++}`) };
  const start = performance.now();
  const { status, stderr, error } = spawnSync(command, args, {
    stdio: [stdin, "ignore", "pipe"],
    env,
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(stdin);
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${error ?? stderr}`);
  return seconds;
}

const memoryProbe = scratchFile(
  "memory-probe.cjs",
  `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(scratchPath("memory"))}, String(process.resourceUsage().maxRSS)));`,
);

/** The median time and peak memory of three runs of Node. */
export function costOf(args: readonly string[], input = ""): Cost {
  const costs = [1, 2, 3].map(() => ({
    seconds: secondsFor(process.execPath, ["--require", memoryProbe, ...args], input),
    megabytes: (Number(readFileSync(scratchPath("memory"), "utf8")) * 1024) / 1e6,
  }));
  return {
    seconds: median(costs.map(({ seconds }) => seconds)),
    megabytes: median(costs.map(({ megabytes }) => megabytes)),
  };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export const time = (seconds: number): string =>
  seconds < 1 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toPrecision(3)} s`;
const memory = (megabytes: number): string => `${megabytes.toFixed(0)} MB`;
export const cost = ({ seconds, megabytes }: Cost): string =>
  `${time(seconds)}, ${memory(megabytes)}`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 20 ? 1 : 0)}×`;
export const thousands = (count: number): string => Math.round(count).toLocaleString("en");

/** A row for work that has a limit and no baseline. */
export function within(limit: number, work: string, seconds: number): Row {
  return {
    work,
    ours: time(seconds),
    baseline: "",
    result: "",
    target: `${limit} s`,
    isMet: seconds <= limit,
  };
}
