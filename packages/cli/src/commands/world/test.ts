/** `ludolog world test`. */
import {
  bad,
  counted,
  dim,
  good,
  type Line,
  newSession,
  printable,
  printableJson,
} from "@ludolog/core";
import adventure from "@ludolog/games/adventure";
import {
  FINDING_KINDS,
  type Finding,
  type FindingKind,
  isFault,
  lineOf,
  loadWorld,
  type Playtest,
  playtest,
  standingLines,
} from "@ludolog/games/adventure/tools";
import { TURN_LIMIT } from "@ludolog/replay/arguments";
import * as Effect from "effect/Effect";
import { ExitStatus, orUnusable } from "../../exit.ts";
import { explain } from "../../explain.ts";
import type { Task } from "../../shell.ts";
import { print, remark } from "../../terminal/output.ts";
import { progress } from "../../terminal/progress.ts";
import { turnLimitOf } from "../../turn-limit.ts";
import { readWalkthrough, type Walkthrough } from "./read-walkthrough.ts";
import { readWorld } from "./read-world.ts";

export interface TestOptions {
  readonly seed?: number;
  readonly walkthrough?: string;
  readonly ignore?: readonly FindingKind[];
  readonly format: "text" | "json";
}

interface Located extends Omit<Finding, "subject"> {
  readonly line: number | null;
}

export function test(name: string, options: TestOptions): Task {
  return Effect.gen(function* () {
    const file = yield* readWorld(name);
    const content = yield* orUnusable(loadWorld(file));
    const tooling = { games: [adventure], limit: turnLimitOf(TURN_LIMIT.default), explain };
    const given: Walkthrough =
      options.walkthrough === undefined
        ? { inputs: [] }
        : yield* orUnusable(readWalkthrough(options.walkthrough, tooling));
    const seed = options.seed ?? given.seed ?? 0;
    const opened = newSession(adventure, seed, { content, options: { realtime: null } });
    const { lines, misunderstood } = standingLines(opened, given.inputs);
    if (misunderstood.length > 0)
      yield* remark(
        `warning: ${name} doesn't understand ${counted(misunderstood.length, "command")} of ${options.walkthrough}, such as "${printable(misunderstood[0] ?? "")}"`,
      );
    const kinds = new Set(FINDING_KINDS.filter((kind) => !options.ignore?.includes(kind)));
    const { nounsIn } = yield* Effect.promise(() => import("./noun-tagger.ts"));
    const tested = playtest(content, {
      seed,
      kinds,
      nounsIn,
      walkthrough: lines,
      onProgress: yield* progress((stage: string) => `${stage}…`),
    });
    const lineFor = lineOf(file);
    const findings = tested.findings.map(
      ({ subject, ...finding }): Located => ({
        ...finding,
        line: (subject && lineFor(subject)) || null,
      }),
    );
    const { deadEnds = null, unsettled } = tested;
    yield* print(
      options.format === "json"
        ? [printableJson(JSON.stringify({ findings, seed, deadEnds, unsettled }, null, 2))]
        : [
            ...findings.flatMap((finding) => findingLines(name, finding)),
            ...closingLines(name, tested),
          ],
    );
    return findings.some(({ kind }) => isFault(kind)) ? ExitStatus.failed : ExitStatus.done;
  });
}

function findingLines(name: string, { kind, message, commands, line }: Located): Line[] {
  return [
    [
      `${name}${line === null ? "" : `:${line}`}: `,
      isFault(kind) ? bad(kind) : kind,
      `: ${printable(message)}`,
    ],
    ...(commands.length > 0 ? [dim(`  > ${printable(commands.join(". "))}`)] : []),
  ];
}

function closingLines(name: string, { findings, deadEnds, isTimed, unsettled }: Playtest): Line[] {
  const faults = findings.filter(({ kind }) => isFault(kind)).length;
  const doubts = findings.length - faults;
  const others =
    doubts > 0 ? `, ${faults > 0 ? "and" : "but"} ${counted(doubts, "thing")} to look at` : "";
  const hasDeadEnd = findings.some(({ kind }) => kind === "dead-end");
  return [
    ...(findings.length > 0 ? [""] : []),
    ...(deadEnds ? [searchSummary(deadEnds, hasDeadEnd, isTimed)] : []),
    ...unsettled.map((question) => `It couldn't tell ${printable(question)}.`),
    faults > 0
      ? bad(`Found ${counted(faults, "fault")} in ${name}${others}.`)
      : unsettled.length > 0
        ? `Found no fault in ${name} as far as it could tell${others}.`
        : good(`Found no fault in ${name}${others}.`),
  ];
}

function searchSummary(
  { isNoneProved, moves, positions }: NonNullable<Playtest["deadEnds"]>,
  hasDeadEnd: boolean,
  isTimed: boolean,
): string {
  const tried = `${counted(moves, "move")} to ${counted(positions, "position")}`;
  if (isNoneProved)
    return `There is no dead end${isTimed ? ", unless time is wasted" : ""}: every move was tried, ${tried}.`;
  return hasDeadEnd
    ? `It tried ${tried}.`
    : `It tried ${tried}, and none spoilt the game. That is no proof.`;
}
