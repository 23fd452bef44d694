import { bad, describeProblem, good, type Line, rowsOf } from "@ludolog/core";
import type { Verdict } from "../verify/verdict.ts";
import { failures, tally } from "./tally.ts";

/** What there is to say of one case as soon as it is known. A plain pass says nothing. */
export function prettyVerdict({ file, name, failure, warning, updated }: Verdict): Line[] {
  const notes: Line[] = [
    ...(warning === undefined ? [] : [`warning: ${warning}`]),
    ...(updated ? [[good("UPDATED "), name]] : []),
  ];
  if (failure === undefined) return notes;
  const { line, message, details } = failure;
  return [
    ...notes,
    [bad("FAIL "), describeProblem({ file, message, ...(line === undefined ? {} : { line }) })],
    ...rowsOf(details).map((row) => ["    ", ...row]),
    "",
  ];
}

export function prettySummary(verdicts: readonly Verdict[]): Line {
  return (failures(verdicts) > 0 ? bad : good)(tally(verdicts));
}
