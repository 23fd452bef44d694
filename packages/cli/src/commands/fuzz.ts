import { bad, counted, DEFAULT_TURN_LIMIT, good, printable, type Settings } from "@ludolog/core";
import { type Find, fuzzSession, stackOf } from "@ludolog/replay";
import { argumentsFor, DEFAULT_RUNS } from "@ludolog/replay/arguments";
import * as Effect from "effect/Effect";
import { type ChosenGame, withChosenGame } from "../arguments/chosen-game.ts";
import { commandHint } from "../command-hint.ts";
import { ExitStatus } from "../exit.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Task } from "../shell.ts";
import { print, remark } from "../terminal/output.ts";
import { progress } from "../terminal/progress.ts";
import { watchdogFor } from "../watchdog.ts";
import { checkOutput } from "./check-output.ts";
import { deliverTest } from "./deliver.ts";

export function fuzz(args: readonly string[], catalogue: Catalogue): Task {
  return withChosenGame("fuzz", args, catalogue, (chosen) =>
    Effect.gen(function* () {
      const { game, parsed, settings } = chosen;
      const { runs = DEFAULT_RUNS, turnLimit = DEFAULT_TURN_LIMIT } = parsed;
      yield* checkOutput(parsed.output, "transcript");
      const plan = { game, settings, given: parsed.options, watchdog: watchdogFor(turnLimit) };
      const tellProgress = yield* progress((done) => `Checked ${done} of ${runs} sessions…`);
      let turns = 0;
      for (let run = 0; run < runs; run++) {
        tellProgress(run);
        const { find, turns: played } = fuzzSession(plan, run);
        turns += played;
        if (find !== undefined) return yield* tellFind(find, run + 1, chosen, catalogue);
      }
      const played = `${counted(runs, "session")} (${counted(turns, "turn")})`;
      yield* print([
        good(`No fault in ${played} of ${game.about.name}, from seed ${settings.seed}.`),
      ]);
      return ExitStatus.done;
    }),
  );
}

/** Standard output gets only the transcript, so that it can be sent to a file. */
function tellFind(
  find: Find,
  run: number,
  { game, parsed }: ChosenGame,
  { plugins }: Catalogue,
): Task {
  const toRepeat = (settings: Settings): string => {
    const args = ["fuzz", ...argumentsFor(game, settings, parsed.turnLimit), "--runs", "1"];
    return `To repeat it: ${printable(commandHint(args, plugins))}`;
  };
  const { fault, settings, transcript } = find;
  // The transcript has only the name of a file from elsewhere; the user needs its path.
  const asTyped = parsed.file ? { ...settings, file: { name: parsed.file, text: "" } } : settings;
  return Effect.gen(function* () {
    yield* remark(
      bad(`Found a fault in session ${run}: ${fault.message}`),
      ...(fault.crash === undefined ? [] : stackOf(fault.crash)),
      toRepeat(asTyped),
      "",
    );
    yield* deliverTest(`# ${toRepeat(settings)}\n${transcript}`, parsed.output);
    if (parsed.output !== undefined) yield* remark(`${parsed.output} fails until it is fixed.`);
    return ExitStatus.failed;
  });
}
