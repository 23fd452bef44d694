import { ok, type Result } from "neverthrow";
import type { Game } from "../contract/game.ts";
import { EMPTY_DESK } from "./consultation.ts";
import type { Input } from "./input.ts";
import type { Request } from "./request.ts";
import type { FileOutcome } from "./save.ts";
import type { Session } from "./session.ts";
import { type Step, takeOutcome, takeTurn } from "./turn.ts";

const plainName = (name: string): string => name.replace(/^(\.\/)+/, "");

/** A shell with an empty home and a fixed date, in which nothing real is read or written. */
export class MemoryShell {
  today: string = EMPTY_DESK.today;
  private files = new Map<string, string>();
  private records = new Map<string, unknown[]>();
  private sessions = 0;

  readFile(name: string): string | undefined {
    return this.files.get(plainName(name));
  }

  writeFile(name: string, text: string): void {
    this.files.set(plainName(name), text);
  }

  hasFolder(name: string): boolean {
    return [...this.files.keys()].some((file) => file.startsWith(`${plainName(name)}/`));
  }

  /** A shell that starts as this one is now, and goes its own way. */
  copy(): MemoryShell {
    const copy = new MemoryShell();
    copy.today = this.today;
    copy.files = new Map(this.files);
    copy.records = new Map([...this.records].map(([game, entries]) => [game, [...entries]]));
    copy.sessions = this.sessions;
    return copy;
  }

  entriesOf({ about }: Game): unknown[] {
    const entries = this.records.get(about.name) ?? [];
    this.records.set(about.name, entries);
    return entries;
  }

  /** Takes a turn, then a turn for the outcome of each request that follows from it. */
  play(session: Session, input: Input): Result<Step[], string> {
    return takeTurn(session, input).map((step) => [step, ...this.settle(step)]);
  }

  /** Answers the requests that follow from a step. */
  settle(first: Step): Step[] {
    if (first.turn === 0) this.sessions++;
    const steps: Step[] = [];
    for (let step = first; step.request !== undefined; steps.push(step)) {
      step = takeOutcome(step.session, this.answer(step.request, step.session));
    }
    return steps;
  }

  private answer(request: Request, { game }: Session): Result<unknown, Error> {
    switch (request.type) {
      case "checkFile": {
        const exists = this.readFile(request.name) !== undefined;
        return ok<FileOutcome>({ type: "FileChecked", exists });
      }
      case "writeFile":
        this.writeFile(request.name, request.text);
        return ok<FileOutcome>({ type: "FileWritten" });
      case "consultRecords": {
        const entries = this.entriesOf(game);
        const desk = { entries, today: this.today, sessionId: `session-${this.sessions}` };
        return request.consult(desk).map(({ outcome, append }) => {
          entries.push(...append);
          return outcome;
        });
      }
    }
  }
}
