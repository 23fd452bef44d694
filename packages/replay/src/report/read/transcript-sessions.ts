import {
  asError,
  describeProblem,
  type GameEvent,
  isInput,
  type LoggedInput,
  MemoryShell,
  type Problem,
  resumeInput,
  type Session,
  START,
  type Watchdog,
} from "@ludolog/core";
import { Result } from "neverthrow";
import type { TranscriptTooling } from "../../tooling.ts";
import { launch } from "../../transcript/launch.ts";
import type { Excerpt } from "../../transcript/markdown.ts";
import { parseTranscript } from "../../transcript/parse.ts";
import type { Halt } from "../../transcript/run.ts";
import { SessionRunner } from "../../transcript/session-runner.ts";
import type { Entry } from "../../transcript/syntax.ts";
import type { Editions } from "./editions.ts";
import type { Listen, SessionListener } from "./sessions.ts";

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
  const shell = new MemoryShell();
  for (const [name, { text }] of parsed.value.files) shell.writeFile(name, text);

  for (const { args, line, entries } of sessionsIn(parsed.value.entries)) {
    const launched = launch(args, shell, { ...tooling, games: editions.games }).andThen(
      ({ open, turnLimit }) =>
        open()
          .map((opened) => ({ opened, turnLimit }))
          .mapErr((problems) => problems.map(describeProblem).join("; ")),
    );
    if (launched.isErr()) return [{ file, line, message: `left out from here: ${launched.error}` }];
    const { opened, turnLimit } = launched.value;
    const edition = editions.ofJustOpened(opened);
    const listener = listen({ file, type: "transcripts", id: undefined, opened, edition });
    const watchdog = turnLimit ? tooling.watchdog.withLimit(turnLimit) : tooling.watchdog;
    const problem = play(entries, opened, shell, watchdog, listener);
    listener?.end(problem === undefined);
    if (problem) return [{ ...problem, file }];
  }
  return [];
}

interface WrittenSession {
  readonly args: readonly string[];
  readonly line: number;
  readonly entries: Entry[];
}

function sessionsIn(entries: readonly Entry[]): WrittenSession[] {
  const sessions: WrittenSession[] = [];
  for (const entry of entries) {
    const { action, line } = entry;
    if (action.type === "play") sessions.push({ args: action.args, line, entries: [] });
    if (action.type !== "cat" && action.type !== "screen") sessions.at(-1)?.entries.push(entry);
  }
  return sessions;
}

function inputOf({ action }: Entry, opened: Session): LoggedInput | undefined {
  if (action.type === "play") return START;
  if (action.type === "resume") return resumeInput(opened, action.marks);
  return action.type === "input" ? action.input : undefined;
}

const crashed = (thrown: unknown): Halt => ({ type: "crash", crash: asError(thrown) });

function play(
  entries: readonly Entry[],
  opened: Session,
  shell: MemoryShell,
  watchdog: Watchdog,
  listener: SessionListener | undefined,
): Problem | undefined {
  const runner = new SessionRunner(opened, shell);
  const observe = Result.fromThrowable(runner.observe.bind(runner), crashed);
  let [played, eventsTold, before] = [0, 0, opened.state];
  const tell = (
    entry: Entry,
    events: readonly GameEvent[],
    state: unknown,
    reply: readonly string[],
  ): void => {
    const input = inputOf(entry, opened);
    if (input === undefined) return;
    // An outcome is observed together with the events of the input that it follows.
    const own = events.slice(isInput("outcome", input) ? eventsTold : 0);
    listener?.add({
      number: entry.line,
      at: undefined,
      input,
      events: own,
      before,
      state,
      reply: () => reply,
    });
    [eventsTold, before] = [events.length, state];
  };

  let halt: Halt | undefined;
  const stopped = watchdog.repeat(() => {
    const entry = entries[played];
    if (entry === undefined) return false;
    const seen = observe(entry, entries[played + 1]).andThen((own) => own);
    if (seen.isErr()) {
      halt = seen.error;
      return false;
    }
    const { events, closingEvents, state, output } = seen.value;
    tell(entry, [...events, ...closingEvents], state, output);
    played++;
    return true;
  });

  const [entry, why] = [entries[played], stopped ? crashed(stopped) : halt];
  if (entry === undefined || why === undefined) return undefined;
  if (why.type !== "crash")
    return { line: entry.line, message: `counted up to here: ${why.message}` };
  const crash = { type: "session.Crashed", message: String(why.crash) };
  eventsTold = 0;
  tell(entry, [crash], before, []);
  return { line: entry.line, message: "counted up to here, where the game crashed" };
}
