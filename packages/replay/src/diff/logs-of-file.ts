import type { Problem } from "@ludolog/core";
import { type ReportPlan, readSessions } from "../report/plan.ts";
import type { ReportFile } from "../report/read/sessions.ts";
import { differenceFrom, isVersionOf } from "../report/read/subject.ts";
import type { Tooling } from "../tooling.ts";

/** Leaves out the logs of other games and works than the plan's. One that can't be read stays, to be told of. */
export function logsOfSubject(
  { groups, editions, subject }: ReportPlan,
  tooling: Tooling,
): { logs: ReportFile[]; leftOut: Problem[] } {
  const leftOut: Problem[] = [];
  const logs = groups.flat().filter((file) => {
    const others = leftOut.length;
    readSessions(file, editions, tooling, ({ edition }) => {
      if (subject && !isVersionOf(subject, edition))
        leftOut.push({ file: file.path, message: differenceFrom(subject, edition) });
      return undefined;
    });
    return leftOut.length === others;
  });
  return { logs, leftOut };
}
