import {
  crashEvents,
  type LoggedInput,
  type Problem,
  plainLines,
  resumeInput,
  type Session,
  START,
  tell,
} from "@ludolog/core";
import type { TranscriptTooling } from "../../tooling.ts";
import type { Excerpt } from "../../transcript/markdown.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import { type Observation, type Run, runTranscript } from "../../transcript/run.ts";
import { onlyLooks, type TranscriptEntry } from "../../transcript/syntax.ts";
import type { Editions } from "./editions.ts";
import type { Listen, SessionListener, SessionStart } from "./sessions.ts";

/** Plays a transcript's sessions for their listeners. What it expects is for `verify` to check. */
export function readTranscriptSessions(
  file: string,
  { lines, firstLine }: Excerpt,
  editions: Editions,
  tooling: TranscriptTooling,
  listen: Listen,
): Problem[] {
  const parsed = parseTranscript(lines, firstLine);
  if (parsed.isErr())
    return [{ ...parsed.error, file, message: `left out: ${parsed.error.message}` }];
  const entries = parsed.value.entries.filter((entry) => !onlyLooks(entry));
  const starts: SessionStart[] = [];
  const { observations, halt } = runTranscript(
    { ...parsed.value, entries, isStrict: false },
    { ...tooling, games: editions.games },
    (opened) => {
      const edition = editions.ofJustOpened(opened);
      starts.push({ file, type: "transcripts", id: undefined, opened, edition });
    },
  );

  const sessions = bySession(observations);
  // A session's `play` entry is observed only once its opening has been played.
  const begun = sessions.length + Number(halt?.entry.action.type === "play");
  const hasOpened = starts.length === begun;
  for (const [index, start] of starts.entries()) {
    const listener = listen(start);
    const ownHalt = hasOpened && index === starts.length - 1 ? halt : undefined;
    if (listener) tellSession(listener, start.opened, sessions[index] ?? [], ownHalt);
  }
  return halt ? [{ file, line: halt.entry.line, message: whyStopped(halt, hasOpened) }] : [];
}

function bySession(observations: readonly Observation[]): Observation[][] {
  const sessions: Observation[][] = [];
  for (const observation of observations) {
    if (observation.entry.action.type === "play") sessions.push([]);
    sessions.at(-1)?.push(observation);
  }
  return sessions;
}

function tellSession(
  listener: SessionListener,
  opened: Session,
  observations: readonly Observation[],
  halt: Run["halt"],
): void {
  let before = opened.state;
  for (const { entry, steps } of observations) {
    for (const { input, events, session } of steps) {
      const { state } = session;
      const reply = (some = events): string[] => plainLines(tell(some, session));
      listener.add({ number: entry.line, at: undefined, input, events, before, state, reply });
      before = state;
    }
  }
  if (halt?.type === "crash") {
    listener.add({
      number: halt.entry.line,
      at: undefined,
      input: inputOf(halt.entry, opened),
      events: crashEvents(halt.crash),
      before,
      state: before,
      reply: () => [],
    });
  }
  listener.end(halt === undefined);
}

function inputOf({ action }: TranscriptEntry, opened: Session): LoggedInput {
  if (action.type === "resume") return resumeInput(opened, action.marks);
  return action.type === "input" ? action.input : START;
}

function whyStopped(halt: NonNullable<Run["halt"]>, hasOpened: boolean): string {
  if (halt.type !== "crash") {
    return `${hasOpened ? "counted up to here" : "left out from here"}: ${halt.message}`;
  }
  return hasOpened
    ? "counted up to here, where the game crashed"
    : `left out from here: the game crashed as it opened (${halt.crash})`;
}
