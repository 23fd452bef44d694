import { execFileSync } from "node:child_process";
import type { Game } from "../packages/core/src/index.ts";
import adventure from "../packages/games/src/adventure/index.ts";
import hangman from "../packages/games/src/hangman/index.ts";
import rps from "../packages/games/src/rps/index.ts";
import { costOf, PROGRAM, type Row, scratchFile, within } from "./measure.ts";
import { cycle, logOf, NO_DEADLINE, PLAIN } from "./sessions.ts";

function row(game: Game, what: string, lines: readonly string[], text: string, limit = 10): Row {
  const settings = game === adventure ? NO_DEADLINE : PLAIN;
  const log = scratchFile("shrink.ludolog.jsonl", logOf(game, lines, settings));
  const { seconds } = costOf([PROGRAM, "shrink", log, "--output-contains", text]);
  const work = `\`shrink\`, 2,000 turns of \`${game.about.name}\`, of which ${what}`;
  return within(limit, work, seconds);
}

function paddedWalkthrough(): string[] {
  const solve = [PROGRAM, "world", "solve", NO_DEADLINE.file.builtIn, `-s${PLAIN.seed}`];
  const commands = execFileSync(process.execPath, solve, { encoding: "utf8" })
    .trimEnd()
    .split("\n");
  const noise = (count: number): string[] => cycle(["score", "exits", "xyzzy", "*"], count);
  const padded = commands.flatMap((command) => [
    ...noise(Math.floor(2000 / commands.length) - 1),
    command,
  ]);
  return [...noise(2000 - padded.length), ...padded];
}

/** The word before last, which takes every earlier word's misses to reach. */
function lateWordRow(): Row {
  const lines = cycle([..."etaoinshrdlucmfwyp"], 2000);
  const lost = [...logOf(hangman, lines).matchAll(/"WordLost","word":"(\w+)"/g)];
  const text = `The word was ${lost.at(-2)?.[1]}`;
  return row(hangman, "two thirds are needed, for a late word", lines, text, 5);
}

export function shrink(): Row[] {
  const mostlyNoise = cycle(["r", ...cycle(["?", "oops", ""], 99)], 2000);
  return [
    row(rps, "20 are needed", mostlyNoise, "Round 21 ("),
    row(rps, "all are needed", cycle(["r", "p", "s"], 2000), "Round 2001 ("),
    row(adventure, "a whole walkthrough is needed", paddedWalkthrough(), "You win"),
    lateWordRow(),
  ];
}
