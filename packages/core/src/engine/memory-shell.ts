import type { Result } from "neverthrow";
import type { Game } from "../contract/game.ts";
import type { Request } from "./awaited.ts";
import type { ShellDesk } from "./consultation.ts";
import type { Input } from "./input.ts";
import type { FileOutcome, FileRequest } from "./save-dialogue.ts";
import type { Session } from "./session.ts";
import { crashedStep, type Step, takeAwaited, takeTurn, unansweredAt } from "./turn.ts";

const plainName = (name: string): string => name.replace(/^(\.\/)+/, "");

export const FIXED_DATE = "2026-01-01";

/** A shell with an empty home and a fixed date, in which nothing real is read or written. */
export class MemoryShell {
  /** The date that records requests see, as YYYY-MM-DD. */
  today: string = FIXED_DATE;
  private files = new Map<string, string>();
  private records = new Map<string, unknown[]>();
  private sessions = 0;

  /** The text of a file that a session has saved. */
  readFile(name: string): string | undefined {
    return this.files.get(plainName(name));
  }

  /** Puts a file there for a save to find. */
  writeFile(name: string, text: string): void {
    this.files.set(plainName(name), text);
  }

  /** @internal */
  hasFolder(name: string): boolean {
    return [...this.files.keys()].some((file) => file.startsWith(`${plainName(name)}/`));
  }

  /** A shell that starts as this one is now, and goes its own way. @internal */
  copy(): MemoryShell {
    const copy = new MemoryShell();
    copy.today = this.today;
    copy.files = new Map(this.files);
    copy.records = new Map([...this.records].map(([game, entries]) => [game, [...entries]]));
    copy.sessions = this.sessions;
    return copy;
  }

  /** @internal */
  entriesOf({ about }: Game): unknown[] {
    const entries = this.records.get(about.name) ?? [];
    this.records.set(about.name, entries);
    return entries;
  }

  /** Takes a turn, then a turn for the outcome of each request that follows from it. @internal */
  play(session: Session, input: Input): Result<Step[], string> {
    return takeTurn(session, input).map((step) => [step, ...this.settle(step)]);
  }

  /** Answers the requests that follow from a step. @internal */
  settle(first: Step): Step[] {
    if (first.turn === 0) this.sessions++;
    const steps: Step[] = [];
    for (let step = first; step.request !== undefined; steps.push(step)) {
      step = this.answer(step.session, step.request);
    }
    return steps;
  }

  /** Performs a request of the save dialogue. @internal */
  access(request: FileRequest): FileOutcome {
    if (request.type === "checkFile") {
      return { type: "FileChecked", exists: this.readFile(request.name) !== undefined };
    }
    this.writeFile(request.name, request.text());
    return { type: "FileWritten" };
  }

  private answer(session: Session, request: Request): Step {
    const give = (outcome: unknown): Step => takeAwaited(session, { type: "outcome", outcome });
    if (request.type !== "consultRecords") return give(this.access(request));
    const entries = this.entriesOf(session.game);
    const desk: ShellDesk = { entries, today: this.today, sessionId: `session-${this.sessions}` };
    const consulted = request.consult(desk);
    if (consulted.isErr()) return crashedStep(session, unansweredAt(desk), consulted.error);
    entries.push(...consulted.value.append);
    return give(consulted.value.outcome);
  }
}
