import { headerLine, newHeader } from "@ludolog/core";
import * as Effect from "effect/Effect";
import { withChosenGame } from "../arguments/chosen-game.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { givenOrNewLog } from "../home/logs.ts";
import { claimSession } from "../home/own-sessions.ts";
import { createJournal } from "../logs/journal.ts";
import { conduct, signOff } from "../play/conduct.ts";
import { saveBack, saveBackTarget } from "../play/save-back.ts";
import type { Task } from "../shell.ts";

export function play(args: readonly string[], catalogue: Catalogue): Task {
  return withChosenGame("play", args, catalogue, ({ game, parsed, settings, session }) =>
    Effect.gen(function* () {
      const target = parsed.saveBack
        ? yield* saveBackTarget(parsed.file, settings.file)
        : undefined;
      const sessionId = game.records && crypto.randomUUID();
      if (sessionId !== undefined) yield* claimSession(sessionId);
      const header = newHeader(game, settings, sessionId);
      const path = yield* givenOrNewLog(parsed.log, game.about.name);
      const journal = yield* createJournal(path, headerLine(header));

      const last = yield* conduct({ header, session, journal, first: { type: "start" } });
      const status = yield* signOff(last, journal.path, catalogue.plugins);
      if (target !== undefined) yield* saveBack(target, last);
      return status;
    }).pipe(Effect.scoped),
  );
}
