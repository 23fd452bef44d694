import { bad, counted, good, type Line } from "@ludolog/core";
import { type Find, fuzzSession, gameArguments, stackOf } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { split } from "shlex";
import { withChosenGame } from "../arguments/chosen-game.ts";
import { commandHint } from "../command-hint.ts";
import { ExitStatus } from "../exit.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Task } from "../shell.ts";
import { print } from "../terminal/output.ts";
import { progressOf } from "../terminal/progress.ts";

const DEFAULT_RUNS = 100;

export function fuzz(args: readonly string[], catalogue: Catalogue): Task {
  return withChosenGame("fuzz", args, catalogue, ({ game, parsed, settings: first }) =>
    Effect.gen(function* () {
      const runs = parsed.runs ?? DEFAULT_RUNS;
      const tellProgress = yield* progressOf(runs, "sessions");
      let turns = 0;
      for (let run = 0; run < runs; run++) {
        yield* tellProgress(run);
        // Each session has a seed of its own, so that a find repeats without those before it.
        const seed = Number(BigInt.asUintN(53, BigInt(first.seed) + BigInt(run)));
        const settings = { ...first, seed };
        const { find, turns: played } = fuzzSession(game, settings);
        turns += played;
        if (find === undefined) continue;
        const command = commandHint(
          ["fuzz", ...split(gameArguments(game, settings)), "--runs", "1"],
          catalogue.plugins,
        );
        yield* print(describeFind(find, run + 1, command));
        return ExitStatus.failed;
      }
      const played = `${counted(runs, "session")} (${counted(turns, "turn")})`;
      yield* print([good(`No fault in ${played} of ${game.about.name}, from seed ${first.seed}.`)]);
      return ExitStatus.done;
    }),
  );
}

function describeFind({ fault, transcript }: Find, run: number, command: string): Line[] {
  return [
    bad(`Found a fault in session ${run}: ${fault.message}`),
    ...(fault.crash === undefined ? [] : stackOf(fault.crash)),
    "",
    transcript,
    `To repeat it: ${command}`,
  ];
}
