/** The diff for a terminal. */
import { accent, bad, counted, describeProblem, dim, good, type Line } from "@ludolog/core";
import { section, withPrintableStrings } from "../formats/sections.ts";
import { beforeAndNow } from "../rerun/difference.ts";
import type { Diff, Group, Outcome } from "./diff.ts";

const MOST_GROUPS = 10;
const MOST_FILES = 5;

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  won: "won",
  lost: "lost",
  finished: "played to the end",
  crashed: "stopped at a crash",
  unfinished: "unfinished",
};

export function diffLines(given: Diff): Line[] {
  const { sessions, same, reworded, changed, groups, problems, leftOut } =
    withPrintableStrings(given);
  const unknown =
    problems.length > 0 ? ` ${counted(problems.length, "log")} couldn't be compared.` : "";
  const summary = `${counted(sessions, "session")}: ${same} the same, ${reworded} only reworded, ${changed} changed.${unknown}`;
  return [
    changed + problems.length > 0 ? bad(summary) : good(summary),
    ...(given.endingsUnknown > 0
      ? [
          `How ${given.endingsUnknown} of them ended before, only the old plugin can tell. Give it with --before.`,
        ]
      : []),
    ...groupsUnder(
      "Another ending",
      groups.filter(({ ending }) => ending),
    ),
    ...groupsUnder(
      "Changed",
      groups.filter(({ ending, change }) => !ending && change === "changed"),
    ),
    ...groupsUnder(
      "Only reworded",
      groups.filter(({ change }) => change === "reworded"),
    ),
    ...section(
      "Not compared",
      [...problems, ...leftOut].map((problem) => `  ${describeProblem(problem)}`),
    ),
  ];
}

function groupsUnder(title: string, groups: readonly Group[]): Line[] {
  const rest = groups.slice(MOST_GROUPS);
  const others = rest.reduce((sum, { sessions }) => sum + sessions, 0);
  const more = `and ${counted(others, "more session")} in ${counted(rest.length, "group")}, which --format json lists`;
  return section(
    title,
    [
      ...groups.slice(0, MOST_GROUPS).flatMap(groupLines),
      ...(others > 0 ? ["", dim(more)] : []),
    ].slice(1),
  );
}

const named = (outcome: Outcome, name: string | null): string =>
  OUTCOMES[outcome] + (name === null ? "" : ` ("${name}")`);

function groupLines({ sessions, ending, files, example }: Group): Line[] {
  const { file, turn, input } = example;
  const how = ending
    ? `: ${named(ending.before, ending.nameBefore)} before, and now ${named(ending.now, ending.nameNow)}`
    : "";
  const more = sessions > MOST_FILES ? [`${sessions - MOST_FILES} more`] : [];
  return [
    "",
    accent(counted(sessions, "session") + how),
    ...(ending && sessions > 1 ? [[...files.slice(0, MOST_FILES), ...more].join(", ")] : []),
    `The first difference in ${file} is at turn ${turn}: ${input}`,
    ...beforeAndNow(example),
  ];
}
