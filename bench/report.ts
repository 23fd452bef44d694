import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { headerLine, newHeader, turnLine } from "../packages/core/src/index.ts";
import adventure from "../packages/games/src/adventure/index.ts";
import {
  type Cost,
  cost,
  costOf,
  PROGRAM,
  type Row,
  scratchFile,
  scratchPath,
  thousands,
  times,
} from "./measure.ts";
import { cycle, PLAIN, started, take } from "./sessions.ts";
import { largeWorld } from "./worlds.ts";

const LOGS = 1000;
const TURNS = 200;
const ROOMS = 100;

/** Each log holds its own copy of the world, as a tester's does, and one line in 26 isn't understood. */
function logOf(turns: number): (began: number) => string {
  const { text, commands } = largeWorld(ROOMS);
  const settings = { ...PLAIN, file: { name: "ring.yaml", text } };
  const walk = commands.flatMap((line, index) =>
    index % 25 === 0 ? [`frob${index}`, line] : line,
  );
  let step = started(adventure, settings);
  const opening = step;
  const rest = cycle(walk, turns)
    .map((line) => {
      step = take(step.session, line);
      return turnLine(step, Date.now());
    })
    .join("");
  // Logs that began at the same moment would be taken for copies of one.
  return (began) => headerLine(newHeader(adventure, settings)) + turnLine(opening, began) + rest;
}

function folderOf(logs: number): string {
  const folder = scratchPath(`testers-${logs}`);
  const log = logOf(TURNS);
  const now = Date.now();
  mkdirSync(folder);
  for (let number = 0; number < logs; number++) {
    writeFileSync(join(folder, `${number}.ludolog.jsonl`), log(now - number));
  }
  return folder;
}

export function report(): Row[] {
  const long = scratchFile("one-long.ludolog.jsonl", logOf(LOGS * TURNS)(Date.now()));
  const baseline = costOf([PROGRAM, "replay", long, "--format", "state"]);
  const [few, many] = [folderOf(LOGS), folderOf(4 * LOGS)];
  const reportOn = (folder: string): Cost => costOf([PROGRAM, "report", folder, "--no-solver"]);
  const edited = scratchFile("ring.yaml", `${largeWorld(ROOMS).text}intro: Reworded.\n`);
  const diffOf = (folder: string): Cost => costOf([PROGRAM, "diff", folder, "-f", edited]);
  const [ours, diff] = [reportOn(few), diffOf(few)];
  const ratio = ours.seconds / baseline.seconds;

  return [
    {
      work: "`report --no-solver`, 1,000 adventure logs of 200 turns",
      ours: cost(ours),
      baseline: `${cost(baseline)}, \`replay --format state\` of 200,000 turns`,
      result: times(ratio),
      target: "at most 2×",
      isMet: ratio <= 2,
    },
    growthRow("The same, 4,000 logs", reportOn(many), ours, LOGS),
    {
      work: "`diff -f`, those 1,000 logs",
      ours: cost(diff),
      baseline: `${cost(ours)}, \`report --no-solver\``,
      result: times(diff.seconds / ours.seconds),
      target: "at most 3×",
      isMet: diff.seconds / ours.seconds <= 3,
    },
    growthRow("The same, for its memory", diff, diffOf(folderOf(LOGS / 4)), LOGS / 4),
  ];
}

function growthRow(work: string, many: Cost, few: Cost, fewLogs: number): Row {
  const growth = many.megabytes / few.megabytes;
  return {
    work,
    ours: cost(many),
    baseline: `${cost(few)}, ${thousands(fewLogs)} logs`,
    result: `${times(growth)} the memory`,
    target: "at most 1.2×",
    isMet: growth <= 1.2,
  };
}
