import { median, PROGRAM, type Row, scratchFile, secondsFor, time, times } from "./measure.ts";

const RUNS = 41;

export function startUp(): Row[] {
  const empty = scratchFile("empty.js", "");
  // In turns, so that a busy moment slows both alike.
  const pairs = Array.from({ length: RUNS }, () => ({
    bare: secondsFor(process.execPath, [empty]),
    ours: secondsFor(process.execPath, [PROGRAM, "play", "hangman"], "!\n"),
  }));
  const [ours, bare] = [
    median(pairs.map((pair) => pair.ours)),
    median(pairs.map((pair) => pair.bare)),
  ];
  return [
    {
      work: "Start `play hangman` and quit",
      ours: time(ours),
      baseline: `${time(bare)}, \`node\` on an empty file`,
      result: times(ours / bare),
      target: "at most 2.2×",
      isMet: ours / bare <= 2.2,
    },
  ];
}
