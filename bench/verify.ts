import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { chanceFrom, echo, plainLines } from "../packages/core/src/index.ts";
import hangman from "../packages/games/src/hangman/index.ts";
import {
  costOf,
  PROGRAM,
  type Row,
  scratchFile,
  scratchPath,
  secondsFor,
  time,
  times,
} from "./measure.ts";
import { started, take } from "./sessions.ts";

const SESSIONS = 1000;
const TURNS = 30;

/** Writes one session twice, expecting every line: as a transcript, and as a test for cram. */
function writeSession(seed: number): void {
  const dice = chanceFrom(seed)("letters");
  const inputs = [
    ...Array.from({ length: TURNS - 1 }, () => dice.pick([..."etaoinshrdlucmp"])),
    "!",
  ];
  let step = started(hangman, { seed, options: {} });
  const shown = plainLines(step.output);
  for (const input of inputs) {
    step = take(step.session, input);
    shown.push(...plainLines([...echo(input), ...step.output]));
  }
  const play = `play hangman -s${seed}`;
  scratchFile(`suite/${seed}.transcript`, [`$ ludolog ${play}`, ...shown, ""].join("\n"));
  // Cram would take a line that starts with "> " for more of the command.
  const expected = shown.map((line) => line.replace(/^> (.*)/, "? $1 (glob)"));
  const command = `$ printf '%s\\n' '${inputs.join("' '")}' | '${process.execPath}' '${PROGRAM}' ${play} 2>/dev/null`;
  scratchFile(`cram/${seed}.t`, [command, ...expected].map((line) => `  ${line}\n`).join(""));
}

export function verify(): Row[] {
  const cram = ["cram", "cram3"].find((name) => spawnSync(name, ["--version"]).status === 0);
  if (cram === undefined) throw new Error("This row needs cram (Debian: python3-cram) on the PATH");
  for (const folder of ["suite", "cram"]) mkdirSync(scratchPath(folder));
  for (let seed = 0; seed < SESSIONS; seed++) writeSession(seed);

  const ours = costOf([PROGRAM, "verify", scratchPath("suite")]).seconds;
  const peer = secondsFor(cram, [scratchPath("cram")]);
  return [
    {
      work: "`verify`, 1,000 transcripts of 30 turns",
      ours: time(ours),
      baseline: `${time(peer)}, cram`,
      result: times(peer / ours),
      target: "at least 50×",
      isMet: peer / ours >= 50,
    },
  ];
}
