import { dirname } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import type { Game } from "@ludolog/core";
import {
  type LineChange,
  rewrite,
  unusable,
  type Verdict,
  verifyLog,
  verifyTranscript,
} from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { launcherFor } from "../arguments/launcher.ts";
import { encode, encodingOf } from "../files/encoding.ts";
import { diskReader, type TextFile } from "../files/read-text.ts";
import { NotWritten, writeWhole } from "../files/write-file.ts";
import { withLogText } from "../logs/log-file.ts";
import type { SuiteFile } from "./suite-file.ts";

export interface CheckOptions {
  readonly games: readonly Game[];
  readonly update: boolean;
  /** Asked once for each case, in order: whether it is this shard's. */
  readonly takesNextCase: () => boolean;
}

export function checkFile(
  file: SuiteFile,
  options: CheckOptions,
): Effect.Effect<Verdict[], never, FileSystem> {
  if (file.type === "transcripts") return checkTranscripts(file, options);
  if (!options.takesNextCase()) return Effect.succeed([]);
  const place = { file: file.path, name: file.path };
  return Effect.succeed([
    file.type === "unreadable"
      ? { ...place, failure: unusable(file.problem) }
      : withLogText(file.path, (text) => verifyLog(text, options.games)).match(
          (verdict) => verdict,
          (problem) => ({ ...place, failure: unusable(problem) }),
        ),
  ]);
}

function checkTranscripts(
  { path, content, cases }: Extract<SuiteFile, { type: "transcripts" }>,
  { games, update, takesNextCase }: CheckOptions,
): Effect.Effect<Verdict[], never, FileSystem> {
  const surroundings = { launch: launcherFor(games), reader: diskReader(dirname(path)) };
  const checks = cases
    .filter(takesNextCase)
    .map(({ name, excerpt }) => ({ name, ...verifyTranscript(excerpt, surroundings) }));
  const verdicts = (ifRepairable?: Partial<Verdict>): Verdict[] =>
    checks.map(({ name, failure, repair }) => ({
      file: path,
      name,
      failure,
      ...(repair.length > 0 ? ifRepairable : {}),
    }));

  const repairs = checks.flatMap(({ repair }) => repair);
  if (!update || repairs.length === 0) return Effect.succeed(verdicts());
  return Effect.match(repairFile(path, content, repairs), {
    onSuccess: () => verdicts({ failure: undefined, updated: true }),
    onFailure: ({ reason }) =>
      verdicts({ failure: unusable({ message: `can't update this file: ${reason}` }) }),
  });
}

function repairFile(
  path: string,
  { bytes, text }: TextFile,
  changes: readonly LineChange[],
): Effect.Effect<void, NotWritten, FileSystem> {
  const encoding = encodingOf(bytes);
  const mark = ["", "\ufeff"].find((start) => encode(start + text, encoding).equals(bytes));
  // Bytes that didn't decode would be lost for good.
  if (mark === undefined) return new NotWritten({ reason: "it is not valid UTF-8 or UTF-16" });
  return writeWhole(path, encode(mark + rewrite(text, changes), encoding));
}
