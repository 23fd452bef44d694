import { openSession, type Problem, type Session, type Source } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";
import type { Tooling } from "../tooling.ts";
import { Findings } from "./gather/findings.ts";
import { Observer, type ObserverSettings } from "./gather/observer.ts";
import { SessionTally } from "./gather/session-tally.ts";
import { Totals } from "./gather/totals.ts";
import { type ReportPlan, readSessions } from "./plan.ts";
import type { ReportFile, SessionListener, SessionStart } from "./read/sessions.ts";
import { differenceFrom, isVersionOf } from "./read/subject.ts";
import type { Report } from "./report.ts";

export interface ReportOptions {
  /** What `-f` named, once it has been checked. */
  readonly today: { readonly name: string; readonly source: Source } | undefined;
  readonly usesSolver: boolean;
  /** Writes a command for the user to paste. */
  command(args: readonly string[]): string;
  onProgress(files: number): void;
}

/** All the sessions together get as much of the solver's effort as this many full searches. */
const FULL_SEARCHES = 5;
/** The smallest share of a full search that one session gets. */
const LEAST_EFFORT = 0.01;

/** Reads the planned files, one at a time. It fails if no session could be read, and says why. */
export function makeReport(
  { subject, played, groups, editions }: ReportPlan,
  tooling: Tooling,
  { today, usesSolver, command, onProgress }: ReportOptions,
): Result<Report, readonly Problem[]> {
  const findings = new Findings();
  const totals = new Totals();
  const shared: ObserverSettings = {
    findings,
    command,
    limit: tooling.limit,
    effort: usesSolver ? Math.min(Math.max(FULL_SEARCHES / played, LEAST_EFFORT), 1) : 0,
    onTodaysFile:
      today &&
      (({ game, seed, context: { options } }) =>
        openSession(game, { seed, options, file: today.source }).unwrapOr(undefined)),
  };
  const problems: Problem[] = [];
  const counts = { log: 0, transcripts: 0, repeats: 0 };
  let filesRead = 0;
  let tallies = 0;
  let example: Session | undefined;
  let tally: SessionTally | undefined;

  const closePlayer = (): void => {
    if (tally) totals.add(tally);
    tally = undefined;
  };
  const read = (file: ReportFile, hasManyLogs: boolean): void => {
    const differences = new Set<string>();
    let counted: SessionStart["type"] | undefined;
    const listen = (start: SessionStart): SessionListener | undefined => {
      const isOnFile = start.edition === subject;
      if (subject && !isOnFile) differences.add(differenceFrom(subject, start.edition));
      if (!subject || !isVersionOf(subject, start.edition)) return undefined;
      if (isOnFile) example ??= start.opened;
      if (start.id === undefined) closePlayer();
      if (tally) counts.repeats++;
      tally ??= new SessionTally(tallies++, hasManyLogs);
      counted = start.type;
      return new Observer(start, tally, isOnFile, shared);
    };
    onProgress(filesRead++);
    const faults = readSessions(file, editions, tooling, listen);
    for (const message of differences) problems.push({ file: file.path, message });
    problems.push(...faults);
    if (counted && tally?.finish) counts[counted]++;
  };
  for (const group of groups) {
    for (const file of group) read(file, group.length > 1);
    closePlayer();
  }

  if (example === undefined || totals.sessions === 0) return err(problems);
  const { about, survey } = example.game;
  const map = totals.map(example);
  const isRetried = today !== undefined;
  const misunderstood = findings.failures("misunderstood", isRetried);
  return ok({
    findings: findings.ranked(isRetried),
    game: about.name,
    title: map?.title || about.title,
    file: subject?.file ?? null,
    todaysFile: today?.name ?? null,
    logs: counts.log,
    transcripts: counts.transcripts,
    repeats: counts.repeats,
    canBeWon: survey?.ending !== undefined,
    ...totals.summary(),
    hints: findings.hints.list(),
    notes: findings.notes,
    crashes: findings.crashes(),
    misunderstood: survey?.isMisunderstanding || misunderstood.length > 0 ? misunderstood : null,
    stockReplies: survey?.isStockReply ? findings.failures("stockReply", isRetried) : null,
    coverage: totals.coverage(example),
    winnability:
      usesSolver && survey?.canWin
        ? { ...totals.unwon, deadEnds: findings.deadEnds(isRetried) }
        : null,
    map,
    problems,
  });
}
