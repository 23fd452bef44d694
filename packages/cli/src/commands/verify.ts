import { resolve } from "node:path";
import { prettySummary, prettyVerdict, type Verdict } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { ExitStatus, unusable } from "../exit.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Task } from "../shell.ts";
import { progressOf } from "../terminal/progress.ts";
import { checkFile } from "../verify/check-file.ts";
import { REPORTERS, type Reporter, showPretty } from "../verify/reporters.ts";
import { findSuite } from "../verify/suite.ts";
import { readSuiteFile } from "../verify/suite-file.ts";
import { deliver } from "./deliver.ts";

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

export interface VerifyOptions {
  readonly update?: boolean;
  readonly reporter: Reporter;
  readonly output?: string;
  readonly shard?: Shard;
}

export function verify(
  paths: readonly string[],
  { update = false, reporter, output, shard = { index: 1, count: 1 } }: VerifyOptions,
  catalogue: Catalogue,
): Task {
  return Effect.gen(function* () {
    const files = yield* findSuite(paths);
    if (output !== undefined && files.some((file) => resolve(file) === resolve(output))) {
      return yield* unusable({ file: output, message: "the report would overwrite this test" });
    }
    const games = yield* catalogue.all;
    const tellProgress = yield* progressOf(files.length, "files");

    // Cases are dealt out to the shards in turn.
    let dealt = 0;
    const takesNextCase = (): boolean => dealt++ % shard.count === shard.index - 1;
    const verdicts: Verdict[] = [];
    for (const [done, path] of files.entries()) {
      yield* tellProgress(done);
      const found = yield* checkFile(readSuiteFile(path), { games, update, takesNextCase });
      for (const verdict of found) verdicts.push(verdict);
      yield* showPretty(found.flatMap(prettyVerdict), reporter, output);
    }

    yield* showPretty([prettySummary(verdicts)], reporter, output);
    if (reporter !== "pretty" || output !== undefined) {
      yield* deliver(REPORTERS[reporter](verdicts), output);
    }
    return statusOf(verdicts);
  });
}

function statusOf(verdicts: readonly Verdict[]): ExitStatus {
  const failures = verdicts.flatMap(({ failure }) => failure?.type ?? []);
  if (failures.includes("unusable")) return ExitStatus.unusable;
  return failures.length > 0 ? ExitStatus.failed : ExitStatus.done;
}
