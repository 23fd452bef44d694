import {
  asError,
  describeProblem,
  type Game,
  type GameEvent,
  MemoryShell,
  type Watchdog,
} from "@ludolog/core";
import { err, ok, Result } from "neverthrow";
import { Examination } from "../fuzz/examine.ts";
import { keepingGlobals } from "../fuzz/surroundings.ts";
import type { TranscriptTooling } from "../tooling.ts";
import { launch } from "./launch.ts";
import { SessionRunner } from "./session-runner.ts";
import type { Entry, Transcript } from "./syntax.ts";

export interface Observation {
  readonly entry: Entry;
  readonly output: readonly string[];
  /** What the end of input then printed, if the entry is the last of an open session. */
  readonly closing: readonly string[];
  /** Those of the last input and its outcomes. */
  readonly events: readonly GameEvent[];
  readonly closingEvents: readonly GameEvent[];
  readonly state: unknown;
  readonly game: Game;
}

/** Why a transcript could not run to its end. */
export type Halt =
  | { readonly type: "crash"; readonly crash: Error }
  | {
      readonly type: "unusable" | "impossible" | "unsound";
      readonly message: string;
      /** If it is not the entry's own. */
      readonly line?: number;
    };

export interface Run {
  readonly observations: readonly Observation[];
  readonly halt?: Halt & { readonly entry: Entry };
}

/** Plays a transcript in memory and notes what each entry led to. It compares nothing. */
export function runTranscript(transcript: Transcript, tooling: TranscriptTooling): Run {
  const { entries, files, isStrict } = transcript;
  const shell = new MemoryShell();
  for (const [name, { text }] of files) shell.writeFile(name, text);
  const observations: Observation[] = [];

  for (
    let entry = entries[0];
    entry?.action.type === "play";
    entry = entries[observations.length]
  ) {
    const opened = tryOpening(entry.action.args, shell, tooling, isStrict).andThen((own) => own);
    if (opened.isErr()) return { observations, halt: { ...opened.error, entry } };
    const halt = playSession(opened.value, transcript, observations);
    if (halt)
      return { observations, halt: { ...halt, entry: entries[observations.length] ?? entry } };
  }
  return { observations };
}

interface Opened {
  readonly runner: SessionRunner;
  readonly watchdog: Watchdog;
}

const crashed = (thrown: unknown): Halt => ({ type: "crash", crash: asError(thrown) });

// A game can throw before its first turn too, as it loads.
const tryOpening = Result.fromThrowable(
  (args: readonly string[], shell: MemoryShell, tooling: TranscriptTooling, isStrict: boolean) =>
    launch(args, shell, tooling)
      .andThen(({ open, turnLimit }) => {
        const runner = isStrict
          ? Examination.of(open).map((watch) => new SessionRunner(watch.opened, shell, watch))
          : open().map((session) => new SessionRunner(session, shell));
        const watchdog = turnLimit ? tooling.watchdog.withLimit(turnLimit) : tooling.watchdog;
        return runner
          .map((made): Opened => ({ runner: made, watchdog }))
          .mapErr((problems) => problems.map(describeProblem).join("\n"));
      })
      .mapErr((message): Halt => ({ type: "unusable", message })),
  crashed,
);

/** Observes entries up to the next session's. */
function playSession(
  { runner, watchdog }: Opened,
  transcript: Transcript,
  observations: Observation[],
): Halt | undefined {
  const { entries } = transcript;
  const observe = Result.fromThrowable(runner.observe.bind(runner), crashed);
  let halt: Halt | undefined;
  const playNext = (): boolean => {
    const index = observations.length;
    const entry = entries[index];
    if (entry === undefined) return false;
    const seen = observe(entry, nextPlayed(entries, index))
      .andThen((own) => own)
      .andThen((own) => withoutSwallowedOutput(own, transcript));
    if (seen.isOk()) observations.push(seen.value);
    else halt = seen.error;
    return seen.isOk() && entries[index + 1]?.action.type !== "play";
  };
  const stopped = keepingGlobals(() => watchdog.repeat(playNext));
  return stopped ? crashed(stopped) : halt;
}

/** The next entry that does more than look. */
function nextPlayed(entries: readonly Entry[], index: number): Entry | undefined {
  let next = index + 1;
  while (["cat", "screen"].includes(entries[next]?.action.type ?? "")) next++;
  return entries[next];
}

/** A line of output such as `-- Scores --` starts a file, and what is expected below it is lost. */
function withoutSwallowedOutput(
  seen: Observation,
  { files }: Transcript,
): Result<Observation, Halt> {
  for (const [name, { line }] of files) {
    const isRightBelow = line === (seen.entry.expected.at(-1) ?? seen.entry).line + 1;
    if (!isRightBelow || !seen.output.includes(`-- ${name} --`)) continue;
    const message = `"-- ${name} --" starts a file, but the game printed it. To expect it as output, put \\ before it`;
    return err({ type: "unusable", message, line });
  }
  return ok(seen);
}
