import type { Game, Problem, Source } from "@ludolog/core";
import { entryIn } from "../report/gather/counts.ts";
import { Editions } from "../report/read/editions.ts";
import type { ReportFile } from "../report/read/sessions.ts";
import type { Tooling } from "../tooling.ts";
import { inputLine } from "../transcript/write.ts";
import { type Compared, compareLog, type Sides } from "./compare-log.ts";
import type { Diff, EndingChange, Group } from "./diff.ts";
import type { Ending } from "./ending.ts";

export interface DiffOptions {
  readonly oldGames: readonly Game[];
  readonly source: Source | undefined;
  onProgress(files: number): void;
}

const MOST_FILES = 20;

/** Reads the logs one at a time, and keeps one example of each kind of difference. */
export function makeDiff(
  files: readonly ReportFile[],
  tooling: Tooling,
  { oldGames, source, onProgress }: DiffOptions,
): Omit<Diff, "leftOut"> {
  const sides: Sides = {
    oldGames: new Editions(oldGames).games,
    games: new Editions(tooling.games).games,
    source,
    limit: tooling.limit,
  };
  const counts = {
    sessions: 0,
    same: 0,
    reworded: 0,
    changed: 0,
    endingsChanged: 0,
    endingsUnknown: 0,
  };
  const groups = new Map<
    string,
    { group: Omit<Group, "sessions" | "files">; sessions: number; files: string[] }
  >();
  const add = (file: string, { change, rewording, before, now }: Compared): void => {
    const found = change ?? rewording;
    const kind = change ? "changed" : "reworded";
    counts.sessions++;
    counts[found ? kind : "same"]++;
    if (found === undefined) return;
    const ending = change && before ? endingChange(before, now) : null;
    if (before === undefined) counts.endingsUnknown++;
    if (ending) counts.endingsChanged++;
    const { likeness, input, ...shown } = found;
    const entry = entryIn(groups, JSON.stringify([kind, ending, likeness]), () => ({
      group: {
        change: kind,
        ending,
        example: { file, input: inputLine(input), ...shown },
      } as const,
      sessions: 0,
      files: [],
    }));
    if (entry.sessions++ < MOST_FILES) entry.files.push(file);
  };

  const problems = files.flatMap((file, done) => {
    onProgress(done);
    return file.read((content) => {
      if (content.type !== "log")
        return [
          { file: file.path, message: 'it is no log. "ludolog verify" compares transcripts' },
        ];
      return compareLog(content.text, sides).match(
        (compared): Problem[] => {
          if (compared.doubt !== undefined) return [{ file: file.path, message: compared.doubt }];
          add(file.path, compared);
          return [];
        },
        ({ message, line }) => [{ file: file.path, ...(line && { line }), message }],
      );
    });
  });
  const listed = [...groups.values()].map(({ group, ...members }) => ({ ...group, ...members }));
  return {
    ...counts,
    groups: listed.sort((a, b) => rankOf(a) - rankOf(b) || b.sessions - a.sessions),
    problems,
  };
}

function endingChange(before: Ending, now: Ending): EndingChange | null {
  if (before.outcome === now.outcome && before.name === now.name) return null;
  return {
    before: before.outcome,
    now: now.outcome,
    nameBefore: before.name ?? null,
    nameNow: now.name ?? null,
  };
}

function rankOf({ change, ending }: Group): number {
  if (ending) return ending.before === "won" ? 0 : 1;
  return change === "changed" ? 2 : 3;
}
