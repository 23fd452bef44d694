import { type Line, plainLines, printable } from "@ludolog/core";
import type { Verdict } from "../verify/verdict.ts";

/** The runner keeps this many annotations of each level from a step, and this much of each. */
const MOST_ANNOTATIONS = 10;
const MOST_CHARACTERS = 4096;

interface Annotation {
  readonly file: string;
  readonly line?: number | undefined;
  readonly message: readonly Line[];
}

/**
 * GitHub Actions workflow commands, which put each failure beside its line in a pull request.
 * `inWorkspace` gives a file's path from the workspace, which is where GitHub looks for it.
 */
export function githubReport(
  verdicts: readonly Verdict[],
  inWorkspace: (file: string) => string,
): string {
  const warnings = verdicts.flatMap(({ file, warning }): Annotation[] =>
    warning === undefined ? [] : [{ file: inWorkspace(file), message: [warning] }],
  );
  const errors = verdicts.flatMap(({ file, failure }): Annotation[] => {
    if (failure === undefined) return [];
    const { line, message, details } = failure;
    return [{ file: inWorkspace(file), line, message: [message, ...details] }];
  });
  return [...commands("warning", warnings), ...commands("error", errors)].join("");
}

/** Keeps the runner from obeying a command in a game's or a test's text, which can't know `token`. */
export function withoutCommands(lines: readonly Line[], token: string): readonly Line[] {
  // The runner also takes the older form, ##[name], anywhere in a line.
  const hasCommand = plainLines(lines).some((line) => /^\s*::|##\[/.test(line));
  return hasCommand ? [`::stop-commands::${token}`, ...lines, `::${token}::`] : lines;
}

/** If there are too many, the last one that the runner keeps lists the rest. */
function commands(level: "warning" | "error", annotations: readonly Annotation[]): string[] {
  const command = (properties: readonly string[], message: readonly Line[]): string =>
    `::${level} ${[...properties, "title=ludolog verify"].join(",")}::${data(message)}\n`;
  const shown = annotations.length > MOST_ANNOTATIONS ? MOST_ANNOTATIONS - 1 : MOST_ANNOTATIONS;
  const own = annotations.slice(0, shown).map(({ file, line, message }) => {
    const place = [`file=${property(file)}`, ...(line === undefined ? [] : [`line=${line}`])];
    return command(place, message);
  });
  const rest = annotations
    .slice(shown)
    .map(({ file, line }) => (line === undefined ? file : `${file}:${line}`));
  if (rest.length === 0) return own;
  return [...own, command([], [`${rest.length} more ${level}s are in this step's log:`, ...rest])];
}

function data(message: readonly Line[]): string {
  return shortened(plainLines(message).join("\n")).replace(/[%\n]/g, encodeURIComponent);
}

function shortened(text: string): string {
  if (text.length <= MOST_CHARACTERS) return text;
  const ending = "…\nThe rest is in this step's log.";
  return text.slice(0, MOST_CHARACTERS - ending.length).replace(/\p{Surrogate}$/u, "") + ending;
}

function property(text: string): string {
  return printable(text).replace(/[%:,]/g, encodeURIComponent);
}
