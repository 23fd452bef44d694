import type { Game } from "../packages/core/src/index.ts";
import hangman from "../packages/games/src/hangman/index.ts";
import rps from "../packages/games/src/rps/index.ts";
import { cost, costOf, PROGRAM, type Row, scratchFile, time, times } from "./measure.ts";
import { cycle, logOf } from "./sessions.ts";

const TURNS = 1_000_000;
const PARSE_EACH_LINE = `for (const line of require("fs").readFileSync(process.argv[1], "utf8").split("\\n")) if (line) JSON.parse(line)`;

function row(game: Game, inputs: string): Row {
  const log = scratchFile("long.ludolog.jsonl", logOf(game, cycle([...inputs], TURNS)));
  const ours = costOf([PROGRAM, "replay", log, "--format", "state"]);
  const bare = costOf(["--eval", PARSE_EACH_LINE, log]);
  const ratio = ours.seconds / bare.seconds;
  return {
    work: `\`replay --format state\`, 1,000,000 turns of \`${game.about.name}\``,
    ours: cost(ours),
    baseline: `${time(bare.seconds)}, \`JSON.parse\` of each line`,
    result: times(ratio),
    target: "at most 4×, under 300 MB",
    isMet: ratio <= 4 && ours.megabytes < 300,
  };
}

export function replay(): Row[] {
  return [row(rps, "rps"), row(hangman, "etaoinshrdlucmfwyp")];
}
