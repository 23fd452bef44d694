import { counted, printable, type Turn } from "@ludolog/core";
import { shrink as shrinkTurns } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { ExitStatus, unusable } from "../exit.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { foldLogFile } from "../logs/log-file.ts";
import type { Task } from "../shell.ts";
import { remark } from "../terminal/output.ts";
import { deliver } from "./deliver.ts";

export interface ShrinkOptions {
  readonly outputContains?: string;
  readonly output?: string;
}

export function shrink(
  path: string,
  { outputContains, output }: ShrinkOptions,
  catalogue: Catalogue,
): Task {
  return Effect.gen(function* () {
    // A transcript's lines have no trailing spaces, so neither can its `@ never` text.
    const text = outputContains?.trimEnd();
    if (text !== undefined && (text === "" || text !== printable(text))) {
      return yield* unusable("--output-contains needs some printable text, all on one line");
    }
    const turns: Turn[] = [];
    const log = yield* foldLogFile(path, yield* catalogue.all, {
      visit: ({ turn, input, events }) => void turns.push({ turn, input, events }),
    });
    const shrunk = shrinkTurns(log, turns, text);
    if (shrunk.isErr()) return yield* unusable({ file: path, message: shrunk.error });

    const { transcript, inputsBefore, inputsAfter } = shrunk.value;
    yield* deliver(transcript, output);
    yield* remark(`Shrunk ${counted(inputsBefore, "input")} to ${inputsAfter}.`);
    return ExitStatus.done;
  });
}
