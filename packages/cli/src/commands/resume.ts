import { dim, type Line, LogReader, recap } from "@ludolog/core";
import { enterAgain, findWayBack, type WayBack } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import { orFail, orUnusable, type Unusable, unusable } from "../exit.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { givenOrLatestLog, givenOrNewLog } from "../home/logs.ts";
import { createJournal, reopenJournal } from "../logs/journal.ts";
import { lockLog } from "../logs/lock.ts";
import { openLogFile, reading, warnIfCut, withLogText } from "../logs/log-file.ts";
import { playHere, playsFullScreen } from "../play/live.ts";
import { signOff } from "../play/sign-off.ts";
import type { Task } from "../shell.ts";
import { type Output, remark } from "../terminal/output.ts";

export interface ResumeOptions {
  readonly at?: number;
  readonly log?: string;
  readonly turnLimit: number;
}

export function resume(
  given: string | undefined,
  { at, log: forkPath, turnLimit }: ResumeOptions,
  catalogue: Catalogue,
): Task {
  return Effect.gen(function* () {
    const source = yield* givenOrLatestLog(given);
    const isFork = at !== undefined || forkPath !== undefined;
    if (!isFork) yield* lockLog(source);

    const way = yield* wayBackInto(source, at, catalogue);
    const { header, session } = way;
    const journal = isFork
      ? yield* createJournal(
          yield* givenOrNewLog(forkPath, header.game),
          yield* firstLines(source, way.lines),
        )
      : yield* reopenJournal(source, way.cutLine !== undefined);

    if (session.turns > 0 && !playsFullScreen(session.game)) yield* remark(...welcomeBack(way));
    const last = yield* playHere(yield* enterAgain(way), journal, turnLimit);
    return yield* signOff(last, journal.path, catalogue.plugins);
  }).pipe(Effect.scoped);
}

function wayBackInto(
  file: string,
  at: number | undefined,
  catalogue: Catalogue,
): Effect.Effect<WayBack, Unusable, Output> {
  return Effect.gen(function* () {
    const reader = yield* orFail(LogReader.over(yield* openLogFile(file), yield* catalogue.all));
    return yield* reading(file, () => findWayBack(reader, at));
  }).pipe(
    Effect.scoped,
    Effect.tap(({ cutLine }) => warnIfCut(file, cutLine)),
    Effect.catchTags({
      NoSuchTurn: ({ turn, lastTurn }) => {
        const last = lastTurn < 0 ? "it has none" : `the last is ${lastTurn}`;
        return unusable({ file, message: `there is no turn ${turn}; ${last}` });
      },
      GameFinished: ({ lastTurn, forkAt }) =>
        unusable({
          file,
          message: `this game finished at turn ${lastTurn}. To play on from an earlier turn, give --at ${forkAt} or less; "ludolog logs" lists other sessions`,
        }),
    }),
  );
}

function welcomeBack({ header, session }: WayBack): Line[] {
  return [
    dim(`Resuming ${header.game} (seed ${header.seed}) after turn ${session.turns - 1}.`),
    ...recap(session),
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
