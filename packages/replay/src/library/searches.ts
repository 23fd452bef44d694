import { type Game, NO_WATCHDOG, type OptionValues, readLog } from "@ludolog/core";
import {
  logTextOf,
  type PlaySettings,
  prepare,
  type Refusal,
  refusalOf,
  settingsMistake,
} from "@ludolog/core/library";
import { err, type Result } from "neverthrow";
import { DEFAULT_RUNS } from "../arguments/flags.ts";
import { fuzzSession } from "../fuzz/fuzz.ts";
import { LoggedMoves } from "../rerun/logged-moves.ts";
import { shrink } from "../shrink/shrink.ts";
import { wantedOf } from "../shrink/wanted.ts";
import type { Tooling } from "../tooling.ts";
import type { Fuzzed, Keep, NotShown, Shrunk } from "./types.ts";

export function shrinkText(
  text: string,
  keep: Keep,
  { games, watchdog }: Tooling,
): Result<Shrunk, Refusal | NotShown> {
  const wanted = wantedOf(keep);
  if (wanted.isErr()) {
    const setting = keep.event === undefined ? "outputContains" : "event";
    return err({ _tag: "BadSettings", message: `${setting} needs ${wanted.error}` });
  }
  const moves = new LoggedMoves();
  return readLog(logTextOf(text), games, { visit: (turn) => moves.add(turn) })
    .mapErr(refusalOf)
    .andThen((log) => shrink(log, moves, { wanted: wanted.value, watchdog }));
}

export function fuzzGame(
  game: Game,
  asked: PlaySettings<OptionValues> & { readonly runs?: number },
): Result<Fuzzed, Refusal> {
  const mistake = settingsMistake(asked, ["seed", "options", "file", "runs"]);
  if (mistake !== undefined) return err({ _tag: "BadSettings", message: mistake });
  const { runs = DEFAULT_RUNS, ...given } = asked;
  if (!Number.isInteger(runs) || runs < 1) {
    return err({ _tag: "BadSettings", message: "runs must be a whole number, 1 or more" });
  }
  return prepare(game, given).map(({ settings }) => {
    const fixed = Object.entries(given.options ?? {}).filter(([, value]) => value !== undefined);
    const plan = { game, settings, given: Object.fromEntries(fixed), watchdog: NO_WATCHDOG };
    let turns = 0;
    for (let run = 0; run < runs; run++) {
      const { find, turns: played } = fuzzSession(plan, run);
      turns += played;
      if (find === undefined) continue;
      const {
        fault,
        settings: { seed, options },
        transcript,
      } = find;
      return {
        sessions: run + 1,
        turns,
        find: { message: fault.message, seed, options, transcript },
      };
    }
    return { sessions: runs, turns, find: undefined };
  });
}
