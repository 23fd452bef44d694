import { plainLines, printable } from "@ludolog/core";
import type { Verdict } from "../verify/verdict.ts";
import { tally } from "./tally.ts";

/** GitHub Actions workflow commands, which put each failure beside its line in a pull request. */
export function githubReport(verdicts: readonly Verdict[]): string {
  return [...verdicts.flatMap(annotations), tally(verdicts), ""].join("\n");
}

function annotations({ file, failure, warning }: Verdict): string[] {
  const place = `file=${property(file)}`;
  const lines = warning === undefined ? [] : [`::warning ${place}::${data(printable(warning))}`];
  if (failure === undefined) return lines;
  const line = failure.line === undefined ? "" : `,line=${failure.line}`;
  const text = plainLines([failure.message, ...failure.details]).join("\n");
  return [...lines, `::error ${place}${line},title=ludolog verify::${data(text)}`];
}

function data(text: string): string {
  return text.replace(/[%\n]/g, encodeURIComponent);
}

function property(text: string): string {
  return printable(text).replace(/[%:,]/g, encodeURIComponent);
}
