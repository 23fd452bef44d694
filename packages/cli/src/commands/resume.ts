import {
  awaited,
  dim,
  type FoldedLog,
  type Input,
  isOutcome,
  type Line,
  recap,
  resumeInput,
} from "@ludolog/core";
import * as Effect from "effect/Effect";
import { orUnusable, type Unusable, unusable } from "../exit.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { givenOrLatestLog, givenOrNewLog } from "../home/logs.ts";
import { createJournal, reopenJournal } from "../logs/journal.ts";
import { lockLog } from "../logs/lock.ts";
import { foldLogFile, withLogText } from "../logs/log-file.ts";
import { conduct, playsFullScreen, signOff } from "../play/conduct.ts";
import type { Task } from "../shell.ts";
import { remark } from "../terminal/output.ts";

export interface ResumeOptions {
  readonly at?: number;
  readonly log?: string;
}

export function resume(
  given: string | undefined,
  { at, log: forkPath }: ResumeOptions,
  catalogue: Catalogue,
): Task {
  return Effect.gen(function* () {
    const source = yield* givenOrLatestLog(given);
    const isFork = at !== undefined || forkPath !== undefined;
    if (!isFork) yield* lockLog(source);

    let [lastLine, lastPlayed] = [1, 0];
    const log = yield* foldLogFile(source, yield* catalogue.all, {
      until: at,
      visit: ({ line, turn, input }) => {
        lastLine = line;
        // Outcomes, such as a recorded score, can follow the move that ended the game.
        if (!isOutcome(input)) lastPlayed = turn;
      },
    });
    const { header, session } = log;
    const first = yield* wayBackIn(log, source, at, lastPlayed);
    const journal = isFork
      ? yield* createJournal(
          yield* givenOrNewLog(forkPath, header.game),
          yield* firstLines(source, lastLine),
        )
      : yield* reopenJournal(source, log.cutLine !== undefined);

    if (session.turns > 0 && !playsFullScreen(session.game)) yield* remark(...welcomeBack(log));
    return yield* signOff(
      yield* conduct({ header, session, journal, first }),
      journal.path,
      catalogue.plugins,
    );
  }).pipe(Effect.scoped);
}

function wayBackIn(
  { session }: FoldedLog,
  file: string,
  at: number | undefined,
  lastPlayed: number,
): Effect.Effect<Input, Unusable> {
  const last = session.turns - 1;
  const refuse = (message: string): Unusable => unusable({ file, message });
  if (at !== undefined && at > last) {
    return refuse(`there is no turn ${at}; ${last < 0 ? "it has none" : `the last is ${last}`}`);
  }
  switch (awaited(session)) {
    case "nothing":
      return refuse(
        `this game finished at turn ${last}. To play on from an earlier turn, give --at ${Math.max(lastPlayed - 1, 0)} or less; "ludolog logs" lists other sessions`,
      );
    case "start":
      return Effect.succeed({ type: "start" });
    default:
      return Effect.succeed(resumeInput(session));
  }
}

function welcomeBack({ header, session }: FoldedLog): Line[] {
  return [
    dim(`Resuming ${header.game} (seed ${header.seed}) after turn ${session.turns - 1}.`),
    ...recap({ ...session, presence: "present" }),
  ];
}

/** A fork copies lines as they are stored, since folding may have upgraded their events. */
function firstLines(path: string, count: number): Effect.Effect<string, Unusable> {
  const copied = withLogText(path, ({ lines }) => {
    const kept: string[] = [];
    for (const line of lines) if (kept.push(`${line.trimEnd()}\n`) === count) break;
    return kept.join("");
  });
  return orUnusable(copied);
}
