import { counted } from "@ludolog/core";
import { LoggedMoves, shrink as shrinkMoves, wantedOf } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { ExitStatus, orUnusable, unusable } from "../exit.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { foldLogFile } from "../logs/log-file.ts";
import type { Task } from "../shell.ts";
import { remark } from "../terminal/output.ts";
import { progress } from "../terminal/progress.ts";
import { watchdogFor } from "../watchdog.ts";
import { checkOutput } from "./check-output.ts";
import { deliver } from "./deliver.ts";

export interface ShrinkOptions {
  readonly outputContains?: string;
  readonly event?: string;
  readonly output?: string;
  readonly turnLimit: number;
}

const INSTEAD = ". To keep a wrong result instead, give --output-contains TEXT or --event JSON";

export function shrink(path: string, options: ShrinkOptions, catalogue: Catalogue): Task {
  return Effect.gen(function* () {
    const flag = options.event === undefined ? "--output-contains" : "--event";
    const wanted = yield* orUnusable(wantedOf(options).mapErr((need) => `${flag} needs ${need}`));
    const moves = new LoggedMoves();
    const log = yield* foldLogFile(path, yield* catalogue.all, {
      visit: (turn) => moves.add(turn),
    });
    yield* checkOutput(options.output, "transcript");
    const shrunk = shrinkMoves(log, moves, {
      wanted,
      watchdog: watchdogFor(options.turnLimit),
      onProgress: yield* progress((inputs) => `Down to ${counted(inputs, "input")}…`),
    });
    if (shrunk.isErr()) {
      const { _tag, message } = shrunk.error;
      return yield* unusable({
        file: path,
        message: message + (_tag === "NoCrash" ? INSTEAD : ""),
      });
    }
    const { transcript, inputsBefore, inputsAfter, isMinimal } = shrunk.value;
    yield* deliver(transcript, options.output);
    const doubt = isMinimal ? "" : " Some trials were cut short, so a few more might go.";
    yield* remark(`Shrunk ${counted(inputsBefore, "input")} to ${inputsAfter}.${doubt}`);
    return ExitStatus.done;
  });
}
