import {
  type FileReader,
  type Game,
  LOG_EXTENSION,
  NO_WATCHDOG,
  plainText,
  startsLikeLog,
} from "@ludolog/core";
import { logTextOf, withoutMark } from "@ludolog/core/library";
import { err, ok } from "neverthrow";
import { inTerminal } from "../arguments/in-terminal.ts";
import { prettyVerdict } from "../reporters/pretty.ts";
import type { Tooling } from "../tooling.ts";
import { casesIn, isMarkdown } from "../verify/cases.ts";
import { unusable, type Verdict } from "../verify/verdict.ts";
import { verifyLog } from "../verify/verify-log.ts";
import { verifyTranscript } from "../verify/verify-transcript.ts";
import type { CaseResult, TestCase, Texts } from "./types.ts";

/** Transcripts are sessions of the command line, so its wording holds here too. */
export function toolingFor(games: readonly Game[]): Tooling {
  return { games: games.map(inTerminal), watchdog: NO_WATCHDOG, explain: ({ message }) => message };
}

interface LazyCase {
  readonly name: string;
  run(): Verdict;
}

function casesOf(path: string, given: string, files: Texts, tooling: Tooling): LazyCase[] {
  const text = withoutMark(given);
  if (path.endsWith(LOG_EXTENSION) || startsLikeLog(text)) {
    return [{ name: path, run: () => verifyLog(logTextOf(text, path), tooling) }];
  }
  const beside = { ...tooling, reader: readerBeside(path, files) };
  return casesIn(path, text).match(
    (cases) =>
      cases.map(({ name, excerpt }) => ({
        name,
        run: () => ({ file: path, name, failure: verifyTranscript(excerpt, beside).failure }),
      })),
    (problem) => [
      { name: path, run: () => ({ file: path, name: path, failure: unusable(problem) }) },
    ],
  );
}

/** Having nothing to check is no pass. */
function orFailure(cases: LazyCase[], name: string): LazyCase[] {
  const failure = unusable({
    message: "found nothing to verify: no transcript, log or transcript fence",
  });
  return cases.length > 0 ? cases : [{ name, run: () => ({ file: name, name, failure }) }];
}

function resultOf(verdict: Verdict): CaseResult {
  const { name, failure } = verdict;
  return { name, passed: failure === undefined, report: plainText(prettyVerdict(verdict)) };
}

export function verifyText(
  path: string,
  text: string,
  files: Texts,
  tooling: Tooling,
): CaseResult[] {
  return orFailure(casesOf(path, text, files, tooling), path).map(({ run }) => resultOf(run()));
}

export function testCasesIn(files: Texts, tooling: Tooling): TestCase[] {
  const isTest = (path: string, text: string): boolean =>
    /\.transcript$/i.test(path) ||
    path.endsWith(LOG_EXTENSION) ||
    isMarkdown(path) ||
    startsLikeLog(text);
  const cases = Object.entries(files)
    .filter(([path, text]) => isTest(path, text))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([path, text]) => casesOf(path, text, files, tooling));
  return orFailure(cases, "the files").map(({ name, run }) => ({
    name,
    check() {
      const { passed, report } = resultOf(run());
      if (!passed) throw new Error(report);
    },
  }));
}

/** Finds a transcript's files among the texts, as the command line finds them beside it. */
function readerBeside(transcript: string, files: Texts): FileReader {
  const pathOf = (name: string): string => resolved(`${transcript}/../${name}`);
  const paths = (): string[] => Object.keys(files);
  return {
    isFolder: (name) => paths().some((path) => resolved(path).startsWith(`${pathOf(name)}/`)),
    read(name) {
      const text = files[paths().find((path) => resolved(path) === pathOf(name)) ?? ""];
      return text === undefined
        ? err({ file: name, message: "this file is not among those that were given" })
        : ok(withoutMark(text));
    },
  };
}

function resolved(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && (parts.at(-1) ?? "..") !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
