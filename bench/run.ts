import { worlds } from "./adventure.ts";
import { kinds } from "./kinds.ts";
import { library } from "./library.ts";
import { logs } from "./logs.ts";
import type { Row } from "./measure.ts";
import { published } from "./published.ts";
import { replay } from "./replay.ts";
import { replayPage } from "./replay-page.ts";
import { report } from "./report.ts";
import { rules } from "./rules.ts";
import { scaling } from "./scaling.ts";
import { shrink } from "./shrink.ts";
import { startUp } from "./start-up.ts";
import { turns } from "./turns.ts";
import { verify } from "./verify.ts";
import { watch } from "./watch.ts";
import { wildcards } from "./wildcards.ts";

const BENCHMARKS: Readonly<Record<string, () => Row[] | Promise<Row[]>>> = {
  start: startUp,
  turns,
  replay,
  viewer: replayPage,
  published,
  library,
  logs,
  verify,
  report,
  wildcards,
  shrink,
  worlds,
  rules,
  kinds,
  watch,
  scaling,
};

const printRow = (...cells: readonly string[]): void => console.log(`| ${cells.join(" | ")} |`);

async function run(asked: readonly string[]): Promise<void> {
  printRow("Work", "Ludolog", "Baseline", "Ratio", "Target", "Met");
  printRow(...Array<string>(6).fill("---"));
  for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
    try {
      const benchmark = BENCHMARKS[name];
      if (!benchmark) throw new Error(`The benchmarks are ${Object.keys(BENCHMARKS).join(", ")}`);
      for (const { work, ours, baseline, result, target, isMet } of await benchmark()) {
        printRow(work, ours, baseline, result, target, isMet ? "yes" : "no");
      }
    } catch (error) {
      console.error(`${name}: ${error}`);
      process.exitCode = 1;
    }
  }
}

void run(process.argv.slice(2));
