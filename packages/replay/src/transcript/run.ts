import {
  asError,
  awaited,
  describeProblem,
  type FileReader,
  type Game,
  type Input,
  isOutcome,
  MemoryShell,
  openNewSession,
  openSession,
  plainLines,
  resumeInput,
  type Session,
  type Settings,
  type Step,
  takeTurn,
} from "@ludolog/core";
import { err, ok, Result } from "neverthrow";
import type { Entry, Transcript } from "./syntax.ts";

/** Reads what follows `ludolog play`, exactly as the command line does. */
export type Launcher = (
  args: readonly string[],
  reader: FileReader,
) => Result<{ readonly game: Game; readonly settings: Settings }, string>;

export interface Surroundings {
  readonly launch: Launcher;
  /** Reads files beside the transcript. */
  readonly reader: FileReader;
}

export interface Observation {
  readonly entry: Entry;
  readonly output: readonly string[];
  /** What the end of input then printed, if the entry is the last of an open session. */
  readonly closing: readonly string[];
}

/** Why a transcript could not run to its end. */
export type Halt =
  | { readonly type: "crash"; readonly crash: Error }
  | { readonly type: "unusable" | "impossible"; readonly message: string };

export interface Run {
  readonly observations: readonly Observation[];
  readonly halt?: Halt & { readonly entry: Entry };
}

/** Plays a transcript in memory and notes what each entry printed. It compares nothing. */
export function runTranscript({ entries, files }: Transcript, surroundings: Surroundings): Run {
  const runner = new Runner(surroundings, files);
  // A game can throw before its first turn too, as it loads.
  const observe = Result.fromThrowable(
    runner.observe.bind(runner),
    (thrown): Halt => ({ type: "crash", crash: asError(thrown) }),
  );
  const observations: Observation[] = [];
  for (const [index, entry] of entries.entries()) {
    const seen = observe(entry, entries[index + 1], endsSession(entries, index)).andThen(
      (own) => own,
    );
    if (seen.isErr()) return { observations, halt: { ...seen.error, entry } };
    observations.push(seen.value);
  }
  return { observations };
}

function endsSession(entries: readonly Entry[], index: number): boolean {
  if (entries[index]?.action.type === "cat") return false;
  let next = index + 1;
  while (entries[next]?.action.type === "cat") next++;
  return (entries[next]?.action.type ?? "play") === "play";
}

const impossible = (message: string): Halt => ({ type: "impossible", message });

class Runner {
  private readonly shell = new MemoryShell();
  private readonly surroundings: Surroundings;
  private last: Step | undefined;

  constructor(surroundings: Surroundings, files: Transcript["files"]) {
    this.surroundings = surroundings;
    for (const [name, text] of files) this.shell.writeFile(name, text);
  }

  observe(entry: Entry, next: Entry | undefined, isLast: boolean): Result<Observation, Halt> {
    if (entry.date !== undefined) this.shell.today = entry.date;
    return this.perform(entry, leavesRequestOpen(next)).andThen((output) =>
      (isLast ? this.close() : ok([])).map((closing) => ({ entry, output, closing })),
    );
  }

  private perform({ action }: Entry, hold: boolean): Result<string[], Halt> {
    switch (action.type) {
      case "play":
        return this.open(action.args).andThen((session) =>
          this.give(session, { type: "start" }, hold),
        );
      case "cat":
        return this.cat(action.name);
      case "kill":
        return ok([]);
      case "resume":
      case "input": {
        if (this.last === undefined) return err(impossible("no session has started"));
        const { session, request } = this.last;
        const input = action.type === "input" ? action.input : resumeInput(session);
        if (request?.type === "writeFile" && isOutcome(input) && !isRefusal(input.outcome)) {
          this.shell.writeFile(request.name, request.text);
        }
        return this.give(session, input, hold);
      }
    }
  }

  private open(args: readonly string[]): Result<Session, Halt> {
    const { shell, surroundings } = this;
    let isOnDisk = false;
    const reader: FileReader = {
      isFolder: (name) =>
        shell.hasFolder(name) ||
        (shell.readFile(name) === undefined && surroundings.reader.isFolder(name)),
      read: (name) => {
        const text = shell.readFile(name);
        isOnDisk ||= text === undefined;
        return text === undefined ? surroundings.reader.read(name) : ok(text);
      },
    };
    return surroundings
      .launch(args, reader)
      .andThen(({ game, settings }) =>
        // A file within a transcript may be a log's copy, which no later check may refuse.
        (isOnDisk ? openNewSession : openSession)(game, settings).mapErr((problems) =>
          problems.map(describeProblem).join("\n"),
        ),
      )
      .mapErr((message) => ({ type: "unusable", message }));
  }

  private cat(name: string): Result<string[], Halt> {
    const text = this.shell.readFile(name);
    return text === undefined
      ? err(impossible(`no session has saved a file named ${name}`))
      : ok(plainLines([text]));
  }

  private close(): Result<string[], Halt> {
    const session = this.last?.session;
    return session && awaited(session) === "line"
      ? this.give(session, { type: "leave" }, false)
      : ok([]);
  }

  private give(session: Session, input: Input, hold: boolean): Result<string[], Halt> {
    const played = hold
      ? takeTurn(session, input).map((step) => [step])
      : this.shell.play(session, input);
    if (played.isErr()) return err(impossible(`this can't come next: ${played.error}`));
    this.last = played.value.at(-1);
    if (this.last?.crash) return err({ type: "crash", crash: this.last.crash });
    return ok(played.value.flatMap((step) => plainLines(step.output)));
  }
}

/** Whether this entry, and not the in-memory shell, deals with a request that is open before it. */
function leavesRequestOpen(entry: Entry | undefined): boolean {
  const action = entry?.action;
  return action?.type === "kill" || (action?.type === "input" && isOutcome(action.input));
}

function isRefusal(outcome: unknown): boolean {
  return typeof outcome === "object" && outcome !== null && "reason" in outcome;
}
