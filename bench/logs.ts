import { linkSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { headerLine, newHeader } from "../packages/core/src/index.ts";
import hangman from "../packages/games/src/hangman/index.ts";
import { median, PROGRAM, type Row, scratchPath, secondsFor, time, times } from "./measure.ts";
import { cycle, logOf, PLAIN } from "./sessions.ts";

const LOGS = 20;

function secondsToList(name: string, log: string): number {
  const home = scratchPath(`logs-${name}`);
  const pathOf = (number: number): string => join(home, `${number}.ludolog.jsonl`);
  mkdirSync(home);
  writeFileSync(pathOf(0), log);
  for (let number = 1; number < LOGS; number++) linkSync(pathOf(0), pathOf(number));
  const args = [`LUDOLOG_HOME=${home}`, process.execPath, PROGRAM, "logs"];
  return median(Array.from({ length: 9 }, () => secondsFor("env", args)));
}

export function logs(): Row[] {
  const played = (turns: number): string => logOf(hangman, cycle([..."etaoinshrdlu"], turns));
  const file = { name: "words.txt", text: "banana\n".repeat(5_000_000) };
  const hugeHeader = headerLine(newHeader(hangman, { ...PLAIN, file }));
  const short = secondsToList("short", played(10));
  return Object.entries({
    "100,000 turns": played(100_000),
    "a 40 MB header": played(10).replace(/.*\n/, () => hugeHeader),
  }).map(([size, log]) => {
    const seconds = secondsToList(size, log);
    return {
      work: `\`logs\`, ${LOGS} logs with ${size} each`,
      ours: time(seconds),
      baseline: `${time(short)}, 10 turns each`,
      result: times(seconds / short),
      target: "at most 1.5×",
      isMet: seconds / short <= 1.5,
    };
  });
}
