/** The report for a terminal. */
import { accent, bad, counted, describeProblem, dim, heading, type Line } from "@ludolog/core";
import { section, withPrintableStrings } from "../../formats/sections.ts";
import type {
  Coverage,
  Crash,
  Exchange,
  FailedLine,
  FailureKind,
  Finding,
  Note,
  PlaceCount,
  Report,
  Spread,
} from "../report.ts";
import * as words from "./wording.ts";

const MOST_ROWS = 30;
const MOST_FINDINGS = 10;
const MOST_FAILURES: Readonly<Record<FailureKind, number>> = {
  misunderstood: MOST_ROWS,
  stockReply: 10,
};

export function reportLines(given: Report): Line[] {
  const report = withPrintableStrings({ ...given, map: null });
  const { stops, hints, notes, crashes, problems } = report;
  return [
    heading(report.title),
    `${words.sources(report)}.`,
    ...section(
      words.FIX_FIRST,
      capped(report.findings, (finding) => findingLines(finding, report.todaysFile), MOST_FINDINGS),
    ),
    ...section("How long", lengths(report)),
    ...section(
      "How they ended",
      report.outcomes.map(({ outcome, sessions }) => row(sessions, words.OUTCOMES[outcome])),
    ),
    ...section("Where players stopped", capped(stops, placeRow)),
    ...section("Where they asked for hints", capped(hints, placeRow)),
    ...section("Notes", notes.flatMap(noteLines).slice(1)),
    ...section("Crashes", crashes.flatMap(crashLines)),
    ...misunderstood(report),
    ...failures(words.IN_VAIN, "stockReply", report.stockReplies ?? [], report.todaysFile),
    ...section("What nobody met", [
      ...[words.scope(report)].flatMap((scope) => (scope ? [`  ${scope}`] : [])),
      ...words.shownCoverage(report).flatMap(coverageLines),
    ]),
    ...section("Dead ends", deadEnds(report)),
    ...section(
      "Files that weren't counted in full",
      problems.map((problem) => `  ${describeProblem(problem)}`),
    ),
  ];
}

const row = (count: number, text: string): Line => `${String(count).padStart(5)}  ${text}`;
const detail = (text: string): Line => dim(`       ${text}`);

function capped<Item>(
  items: readonly Item[],
  linesOf: (item: Item) => readonly Line[],
  most = MOST_ROWS,
): Line[] {
  const more = items.length - most;
  return [
    ...items.slice(0, most).flatMap(linesOf),
    ...(more > 0 ? [detail(`and ${more} more, which --format html and json list`)] : []),
  ];
}

function findingLines(finding: Finding, todaysFile: string | null): Line[] {
  const { sessions, summary, today, scenes } = finding;
  const indented = (text: string): string => `       ${text}`;
  const inputs = words.inputList(finding);
  if (today === "mended") return [row(sessions, summary + words.standing(today, todaysFile))];
  return [
    [`${String(sessions).padStart(5)}  `, accent(summary), words.standing(today, todaysFile)],
    ...(inputs ? [indented(inputs)] : []),
    ...(scenes[0]?.exchanges.slice(-1) ?? []).flatMap((exchange) => exchangeLines(exchange, 7)),
    ...scenes.map(({ spot }) => indented(spot.show)),
  ];
}

function lengths({ inputs, seconds }: Report): Line[] {
  const range = ({ least, median, most }: Spread, say: (value: number) => string): string =>
    least === most
      ? `  ${say(median)}`
      : `  ${say(median)} at the median, from ${say(least)} to ${say(most)}`;
  return [
    range(inputs, (count) => counted(count, "input")),
    ...(seconds ? [range(seconds, words.duration)] : []),
  ];
}

function placeRow({ place, sessions, times }: PlaceCount): Line[] {
  return [row(sessions, `${place ?? "anywhere"}${times > sessions ? ` (${times} times)` : ""}`)];
}

function exchangeLines({ input, reply }: Exchange, indent: number): Line[] {
  return [...(input === null ? [] : [`> ${input}`]), ...reply].map((line) =>
    dim(`${" ".repeat(indent)}| ${line}`),
  );
}

function noteLines({ text, place, spot, before, after }: Note): Line[] {
  return [
    "",
    ["  ", accent(text)],
    `    ${place === null ? "" : `${place}; `}${words.spotName(spot)}`,
    ...before.flatMap((exchange) => exchangeLines(exchange, 4)),
    "    * (the note)",
    ...after.flatMap((exchange) => exchangeLines(exchange, 4)),
    `    ${spot.show}`,
  ];
}

function crashLines(crash: Crash): Line[] {
  const { message, input, example, shrink } = crash;
  return [
    ["  ", bad(message)],
    `    ${words.often(crash)}${input === null ? "" : `, as after "${input}"`}`,
    `    ${example.show}`,
    ...(shrink === null ? [] : [`    ${shrink}`]),
  ];
}

function misunderstood({ misunderstood: all, todaysFile }: Report): Line[] {
  const title = "Not understood";
  if (all === null) return section(title, [`  ${words.NO_SURVEY}`]);
  if (all.length === 0) return section(title, ["  Nothing."]);
  return failures(title, "misunderstood", all, todaysFile);
}

function failures(
  title: string,
  failure: FailureKind,
  all: readonly FailedLine[],
  todaysFile: string | null,
): Line[] {
  const list = (some: readonly FailedLine[]): Line[] =>
    capped(some, phraseLines, MOST_FAILURES[failure]);
  if (todaysFile === null) return section(title, list(all));
  return Object.entries(words.RETRIED[failure]).flatMap(([verdict, name]) =>
    section(`${name} (${todaysFile})`, list(all.filter(({ today }) => today === verdict))),
  );
}

function phraseLines(phrase: FailedLine): Line[] {
  const where = words.placeList(phrase.places);
  return [
    ["  ", accent(phrase.input), `: ${words.often(phrase)}${where && `; ${where}`}`],
    dim(`    ${words.oldReply(phrase)}`),
  ];
}

function coverageLines(coverage: Coverage): Line[] {
  const unmet = words.unmetIn(coverage);
  const { kind, parts } = coverage;
  if (unmet.length === 0) return [`  ${kind}: all ${parts.length} were met`];
  const title = `  ${kind}: ${unmet.length} of ${parts.length} never met`;
  const areWords = unmet.length <= 2 * MOST_ROWS && unmet.every((name) => !name.includes(" "));
  if (areWords) return [title, `       ${unmet.join(", ")}`];
  return [title, ...capped(unmet, (name) => [`       ${name}`])];
}

function deadEnds({ winnability, todaysFile }: Report): Line[] {
  if (winnability === null) return [];
  return [
    `  ${words.solverSummary(winnability)}`,
    ...capped(winnability.deadEnds, (deadEnd) => [
      row(deadEnd.sessions, words.deadEndName(deadEnd) + words.standing(deadEnd.today, todaysFile)),
      `       ${deadEnd.example.show}`,
    ]),
  ];
}
