import rps from "../packages/games/src/rps/index.ts";
import { costOf, PROGRAM, type Row, scratchFile, withinTenSeconds } from "./measure.ts";
import { cycle, logOf } from "./sessions.ts";

function row(what: string, lines: readonly string[], text: string): Row {
  const log = scratchFile("shrink.ludolog.jsonl", logOf(rps, lines));
  const { seconds } = costOf([PROGRAM, "shrink", log, "--output-contains", text]);
  const work = `\`shrink\`, 2,000 turns of which ${what}`;
  return withinTenSeconds(work, seconds);
}

export function shrink(): Row[] {
  const mostlyNoise = cycle(["r", ...cycle(["?", "oops", ""], 99)], 2000);
  return [
    row("20 are needed", mostlyNoise, "Round 21 ("),
    row("all are needed", cycle(["r", "p", "s"], 2000), "Round 2001 ("),
  ];
}
