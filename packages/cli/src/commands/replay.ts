import { type FoldedTurn, plainText, type StoredTurn, turnLine } from "@ludolog/core";
import { shownLines, stateJson, TranscriptOfLog } from "@ludolog/replay";
import { ReplayPage } from "@ludolog/web";
import * as Effect from "effect/Effect";
import { ExitStatus, unusable } from "../exit.ts";
import { diskReader } from "../files/read-text.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { toolingOf } from "../games/tooling.ts";
import { givenOrLatestLog } from "../home/logs.ts";
import { foldLogFile } from "../logs/log-file.ts";
import { streamLog } from "../logs/log-stream.ts";
import type { Task } from "../shell.ts";
import { canFillScreen, remark } from "../terminal/output.ts";
import { paint } from "../terminal/paint.ts";
import { deliver } from "./deliver.ts";

export interface ReplayOptions {
  readonly until?: number;
  readonly format: "text" | "events" | "state" | "transcript" | "html";
  readonly step?: boolean;
  readonly output?: string;
  readonly turnLimit: number;
}

export function replay(
  given: string | undefined,
  options: ReplayOptions,
  catalogue: Catalogue,
): Task {
  return Effect.gen(function* () {
    const path = yield* givenOrLatestLog(given);
    const { format, until, output } = options;
    if (options.step) return yield* step(path, until, catalogue);
    const games = yield* catalogue.all;
    switch (format) {
      case "text": {
        const folded = (turn: FoldedTurn): string =>
          output === undefined
            ? paint(shownLines(turn), process.stdout)
            : plainText(shownLines(turn));
        yield* streamLog(path, games, { folded }, options);
        break;
      }
      case "events": {
        const line = (turn: StoredTurn): string => turnLine(turn, turn.at);
        yield* streamLog(path, games, { folded: line, stored: line }, options);
        break;
      }
      case "state": {
        const { session } = yield* foldLogFile(path, games, { until });
        yield* deliver(`${stateJson(session.state, 2)}\n`, output);
        break;
      }
      case "html": {
        const page = new ReplayPage();
        const log = yield* foldLogFile(path, games, { until, visit: (turn) => page.add(turn) });
        if (page.refusal !== undefined)
          return yield* unusable({ file: path, message: page.refusal });
        yield* deliver(page.text(log), output);
        break;
      }
      case "transcript":
        return yield* exportTranscript(path, options, catalogue);
    }
    return ExitStatus.done;
  });
}

function exportTranscript(
  path: string,
  { until, output, turnLimit }: ReplayOptions,
  catalogue: Catalogue,
): Task {
  return Effect.gen(function* () {
    const [tooling, transcript] = [yield* toolingOf(catalogue, turnLimit), new TranscriptOfLog()];
    const log = yield* foldLogFile(path, tooling.games, {
      until,
      visit: (turn) => transcript.add(turn),
    });
    const { text, caveat } = transcript.finish(log, { ...tooling, reader: diskReader() });
    yield* deliver(text, output);
    if (caveat !== undefined) yield* remark(`${path}: ${caveat.message}`);
    return caveat === undefined || caveat.isFaithful ? ExitStatus.done : ExitStatus.failed;
  });
}

function step(path: string, until: number | undefined, catalogue: Catalogue): Task {
  return Effect.gen(function* () {
    if (!canFillScreen()) {
      return yield* unusable(
        "--step needs a terminal, and not TERM=dumb; without one, try --format html",
      );
    }
    const turns: FoldedTurn[] = [];
    const { header } = yield* foldLogFile(path, yield* catalogue.all, {
      until,
      visit: (turn) => void turns.push(turn),
    });
    const { stepThrough } = yield* Effect.promise(() => import("../stepper/stepper.ts"));
    yield* stepThrough(header, turns);
    return ExitStatus.done;
  });
}
