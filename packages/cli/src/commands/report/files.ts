import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { LOG_EXTENSION, type Problem } from "@ludolog/core";
import { isMarkdown } from "@ludolog/replay";
import type { ReportFile } from "@ludolog/replay/report";
import * as Effect from "effect/Effect";
import { glob } from "tinyglobby";
import type { Unusable } from "../../exit.ts";
import { holdsLog } from "../../files/holds-log.ts";
import { diskReader } from "../../files/read-text.ts";
import { cannot } from "../../files/system-error.ts";
import { withLogText } from "../../logs/log-file.ts";
import { pathFrom } from "../verify/suite.ts";
import { readSuiteFile } from "../verify/suite-file.ts";

/** Every log and transcript under these paths, once each and in order. */
export function findReportFiles(
  paths: readonly string[],
  wanted: "logs" | "all" = "all",
): Effect.Effect<ReportFile[], Unusable> {
  return Effect.map(
    Effect.forEach(paths, (path) => filesUnder(path, wanted === "logs" ? isLog : isWanted)),
    (found) => [...new Set(found.flat().map(asArgument))].sort().map(reportFile),
  );
}

/** It will be part of commands, in which it must not read as an option. */
const asArgument = (path: string): string => pathFrom(".", path).replace(/^-/, "./-");

function filesUnder(
  path: string,
  isKept: (path: string) => boolean,
): Effect.Effect<string[], Unusable> {
  const search = async (): Promise<string[]> => {
    const stats = statSync(path);
    if (stats.isFile()) return [path];
    if (!stats.isDirectory()) throw new Error("it is read twice, so it must be a file or a folder");
    const names = await glob("**/*", { cwd: path, ignore: ["**/node_modules/**"] });
    return names.map((name) => join(path, name)).filter(isKept);
  };
  return Effect.tryPromise({ try: search, catch: cannot("report on this", path) });
}

/** Browsers and mail programs rename what they save, so a log is also known by how it starts. */
const isLog = (path: string): boolean =>
  path.toLowerCase().endsWith(LOG_EXTENSION) || holdsLog(path).unwrapOr(false);

const isWanted = (path: string): boolean =>
  path.toLowerCase().endsWith(".transcript") || isMarkdown(path) || isLog(path);

export function reportFile(path: string): ReportFile {
  const leftOut = (problem: Problem): Problem[] => [
    { ...problem, file: path, message: `left out: ${problem.message}` },
  ];
  return {
    path,
    read(use) {
      const file = readSuiteFile(path);
      switch (file.type) {
        case "unreadable":
          return leftOut(file.problem);
        case "transcripts":
          return use({ type: "transcripts", cases: file.cases, reader: diskReader(dirname(path)) });
        case "log":
          return withLogText(path, (text) => use({ type: "log", text })).match(
            (own) => own,
            leftOut,
          );
      }
    },
  };
}
