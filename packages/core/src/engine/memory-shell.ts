import { err, ok, type Result } from "neverthrow";
import type { Input } from "./input.ts";
import type { Request } from "./request.ts";
import type { FileOutcome } from "./save.ts";
import type { Session } from "./session.ts";
import { asError, type Step, takeTurn } from "./turn.ts";

/** A game that still has a request after this many outcomes never clears it. */
export const MOST_REQUESTS_IN_A_ROW = 100;
export const ENDLESS_REQUESTS = "the game keeps making requests without waiting for the player";

const plainName = (name: string): string => name.replace(/^(\.\/)+/, "");

/** A shell with an empty home and a fixed date, in which nothing real is read or written. */
export class MemoryShell {
  today = "2026-01-01";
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

  /** Takes a turn, then a turn for the outcome of each request that follows from it. */
  play(session: Session, input: Input): Result<Step[], string> {
    return takeTurn(session, input).andThen((step) =>
      this.settle(step).map((rest) => [step, ...rest]),
    );
  }

  /** Answers the requests that follow from a step. */
  settle(first: Step): Result<Step[], string> {
    if (first.turn === 0) this.sessions++;
    const steps: Step[] = [];
    for (let step = first; step.request !== undefined; steps.push(step)) {
      if (steps.length === MOST_REQUESTS_IN_A_ROW) return err(ENDLESS_REQUESTS);
      const { session } = step;
      const next = this.answer(step.request, session).andThen((outcome) =>
        takeTurn(session, { type: "outcome", outcome }),
      );
      if (next.isErr()) return err(next.error);
      step = next.value;
    }
    return ok(steps);
  }

  private answer(request: Request, { game }: Session): Result<unknown, string> {
    switch (request.type) {
      case "checkFile": {
        const exists = this.readFile(request.name) !== undefined;
        return ok<FileOutcome>({ type: "FileChecked", exists });
      }
      case "writeFile":
        this.writeFile(request.name, request.text);
        return ok<FileOutcome>({ type: "FileWritten" });
      case "consultRecords": {
        const entries = this.records.get(game.about.name) ?? [];
        this.records.set(game.about.name, entries);
        try {
          const desk = { entries, today: this.today, sessionId: `session-${this.sessions}` };
          const { outcome, append = [] } = request.consult(desk);
          entries.push(...append);
          return ok(outcome);
        } catch (thrown) {
          return err(`the game's records request threw ${asError(thrown)}`);
        }
      }
    }
  }
}
