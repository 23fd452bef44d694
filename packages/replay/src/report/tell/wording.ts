/** The phrases that the text and the page share. */
import { counted, listed } from "@ludolog/core";
import type {
  Coverage,
  DeadEnd,
  FailedLine,
  FailureKind,
  Finding,
  PlaceCount,
  Report,
  Retried,
  SessionResult,
  Spot,
  Standing,
  Winnability,
} from "../report.ts";

export const OUTCOMES: Readonly<Record<SessionResult, string>> = {
  won: "won",
  lost: "lost",
  finished: "played to the end",
  left: "stopped playing",
  crashed: "stopped at a crash",
  damaged: "can't be read to the end",
};

/** The headings for each kind of failed line, by what today's file makes of it. */
export const RETRIED: Readonly<Record<FailureKind, Readonly<Record<Retried, string>>>> = {
  misunderstood: {
    misunderstood: "Still not understood",
    stockReply: "Understood now, but only with a stock reply",
    unknown: "Not tried, since the session now goes another way",
    understood: "Understood now",
  },
  stockReply: {
    stockReply: "Still tried in vain",
    misunderstood: "Tried in vain, and now not understood",
    unknown: "Tried in vain, but the session now goes another way",
    understood: "Answered now",
  },
};

export const FIX_FIRST = "What to fix first";

const STANDINGS: Readonly<Record<Standing, string>> = {
  open: "still fails",
  mended: "mended",
  unknown: "can't be told",
};

/** Nothing, without `-f`. */
export const standing = (today: Standing | null, todaysFile: string | null): string =>
  today === null ? "" : ` (${STANDINGS[today]} in ${todaysFile})`;

export const failedLine = (failure: FailureKind, input: string): string =>
  `"${input}" ${failure === "misunderstood" ? "isn't understood" : "gets only a stock reply"}`;

/** Under a heading that says that it works now, the old reply would mislead. */
export const oldReply = ({ reply, today }: FailedLine): string =>
  today === "understood" ? `Was: ${reply}` : reply;

const MOST_INPUTS = 5;

/** Nothing, where it would only repeat the scene. */
export function inputList({ kind, inputs, sessions }: Finding): string | undefined {
  if (inputs.length === 0 || (inputs.length === 1 && inputs[0]?.sessions === sessions))
    return undefined;
  const named = inputs
    .slice(0, MOST_INPUTS)
    .map(({ input, sessions: count }) => `"${input}" (${count})`);
  const more = inputs.length > MOST_INPUTS ? [`${inputs.length - MOST_INPUTS} more`] : [];
  return `${kind === "give-up" ? "Typed last" : "Typed"}: ${[...named, ...more].join(", ")}`;
}

/** Who writes only a game's file has never seen its events. */
export const shownCoverage = ({ coverage, file }: Report): readonly Coverage[] =>
  file !== null && coverage.length > 1
    ? coverage.filter(({ kind }) => kind !== EVENT_TYPES)
    : coverage;

export const EVENT_TYPES = "event types";
export const IN_VAIN = "Tried in vain";

export const NO_SURVEY = "The game doesn't say which of its events mean that.";

export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${Math.round(minutes / 6) / 10} h`;
}

export function sources({ sessions, logs, repeats, transcripts, game, file }: Report): string {
  const repeated = repeats > 0 ? ` (${repeats} forked, moved or copied from another)` : "";
  const files = [
    ...(logs > 0 ? [counted(logs, "log") + repeated] : []),
    ...(transcripts > 0 ? [counted(transcripts, "transcript file")] : []),
  ];
  return `${counted(sessions, "session")} of ${game}${file ? ` on ${file}` : ""}, from ${listed(files)}`;
}

/** Says so if coverage and the map leave sessions out. */
export function scope({ sessions, sessionsOnFile, file }: Report): string | undefined {
  if (sessions === sessionsOnFile) return undefined;
  return `In the ${counted(sessionsOnFile, "session")} on the most played version of ${file}.`;
}

export function often({
  sessions,
  times,
}: {
  readonly sessions: number;
  readonly times: number;
}): string {
  return counted(sessions, "player") + (times > sessions ? `, ${times} times` : "");
}

export const spotName = ({ file, unit, number }: Spot): string => `${file}, ${unit} ${number}`;

const MOST_PLACES = 4;

export function placeList(places: readonly PlaceCount[]): string {
  const named = places.flatMap(({ place, sessions }) =>
    place === null ? [] : [places.length > 1 ? `${place} (${sessions})` : place],
  );
  const more = named.length - MOST_PLACES;
  return [...named.slice(0, MOST_PLACES), ...(more > 0 ? [`${more} more`] : [])].join(", ");
}

export const unmetIn = ({ parts }: Coverage): string[] =>
  parts.filter(({ sessions }) => sessions === 0).map(({ name }) => name);

export function deadEndName({
  cause,
  input,
  place,
  isExact,
}: Pick<DeadEnd, "cause" | "input" | "place" | "isExact">): string {
  if (cause === "start") return "From the very start";
  const what = cause === "move" ? `After "${input}"` : "As time passed";
  return `${what}${place === null ? "" : ` in ${place}`}${isExact ? "" : ", or earlier"}`;
}

export function solverSummary({ stuck, winnable, unknown, deadEnds }: Winnability): string {
  const all = stuck + winnable + unknown;
  const rows = deadEnds.reduce((sum, { sessions }) => sum + sessions, 0);
  const others = rows > stuck ? " Some met more than one, or won after going back." : "";
  if (all === 0) return `There is no unwon session to examine.${others}`;
  const parts = [
    ...(stuck > 0 ? [`${stuck} had reached a dead end`] : []),
    ...(winnable > 0 ? [`${winnable} had met no dead end`] : []),
    ...(unknown > 0 ? [`the solver can't tell for ${unknown}`] : []),
  ];
  return `Of ${counted(all, "session")} without a win, ${listed(parts)}.${others}`;
}
