import { headerLine } from "@ludolog/core";
import { enterNew } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import { withChosenGame } from "../arguments/chosen-game.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { givenOrNewLog } from "../home/logs.ts";
import { createJournal } from "../logs/journal.ts";
import { playHere } from "../play/live.ts";
import { saveBack, saveBackTarget } from "../play/save-back.ts";
import { signOff } from "../play/sign-off.ts";
import type { Task } from "../shell.ts";

export function play(args: readonly string[], catalogue: Catalogue): Task {
  return withChosenGame("play", args, catalogue, ({ game, parsed, settings, session }) =>
    Effect.gen(function* () {
      const target = parsed.saveBack
        ? yield* saveBackTarget(parsed.file, settings.file)
        : undefined;
      const entrance = yield* enterNew(session, settings);
      const path = yield* givenOrNewLog(parsed.log, game.about.name);
      const journal = yield* createJournal(path, headerLine(entrance.header));

      const last = yield* playHere(entrance, journal, parsed.turnLimit);
      const status = yield* signOff(last, journal.path, catalogue.plugins);
      if (target !== undefined) yield* saveBack(target, last);
      return status;
    }).pipe(Effect.scoped),
  );
}
