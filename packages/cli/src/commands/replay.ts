import { type FoldedLog, type FoldedTurn, type Line, plainText, turnLine } from "@ludolog/core";
import { shownLines, stateJson, TranscriptOfLog } from "@ludolog/replay";
import { ReplayPage } from "@ludolog/web";
import * as Effect from "effect/Effect";
import { ExitStatus, unusable } from "../exit.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { givenOrLatestLog } from "../home/logs.ts";
import { foldLogFile } from "../logs/log-file.ts";
import type { Task } from "../shell.ts";
import { canFillScreen } from "../terminal/output.ts";
import { paint } from "../terminal/paint.ts";
import { deliver } from "./deliver.ts";

export interface ReplayOptions {
  readonly until?: number;
  readonly format: "text" | "events" | "state" | "transcript" | "html";
  readonly step?: boolean;
  readonly output?: string;
}

/** Sees each turn, and gives its text only once the whole log has proved sound. */
interface Formatter {
  add(turn: FoldedTurn): void;
  text(log: FoldedLog): string | Buffer;
  /** Why the text can't be made, if it can't. */
  readonly refusal?: string | undefined;
}

export function replay(
  given: string | undefined,
  options: ReplayOptions,
  catalogue: Catalogue,
): Task {
  return Effect.gen(function* () {
    const path = yield* givenOrLatestLog(given);
    if (options.step) return yield* step(path, options.until, catalogue);
    const formatter = formatterFor(options);
    const log = yield* foldLogFile(path, yield* catalogue.all, {
      until: options.until,
      visit: (turn) => formatter.add(turn),
    });
    if (formatter.refusal !== undefined) return yield* unusable(`${path}: ${formatter.refusal}`);
    yield* deliver(formatter.text(log), options.output);
    return ExitStatus.done;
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

function formatterFor({ format, output }: ReplayOptions): Formatter {
  switch (format) {
    case "text": {
      const render = (lines: readonly Line[]): string =>
        output === undefined ? paint(lines, process.stdout) : plainText(lines);
      return turnByTurn((turn) => render(shownLines(turn)));
    }
    case "events":
      return turnByTurn((turn) => turnLine(turn, turn.at));
    case "state":
      return { add: () => {}, text: ({ session }) => `${stateJson(session.state, 2)}\n` };
    case "transcript":
      return new TranscriptOfLog();
    case "html":
      return new ReplayPage();
  }
}

const PART_LENGTH = 64 * 1024;

function turnByTurn(render: (turn: FoldedTurn) => string): Formatter {
  // As bytes, since a long session prints more than a string can hold.
  const parts: Buffer[] = [];
  let latest = "";
  return {
    add(turn) {
      latest += render(turn);
      if (latest.length < PART_LENGTH) return;
      parts.push(Buffer.from(latest));
      latest = "";
    },
    text: () => Buffer.concat([...parts, Buffer.from(latest)]),
  };
}
