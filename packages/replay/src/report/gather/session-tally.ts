import type { SessionResult } from "../report.ts";
import { entryIn } from "./counts.ts";
import type { DeadEndCheck } from "./course.ts";

/** How one of a session's logs ends. */
export interface LogEnd {
  readonly at: number;
  readonly outcome: SessionResult;
  readonly place: string | null;
  /** Only on the version of the file that the report is about. */
  readonly placeId: string | undefined;
  /** Adds its last turns to the findings. */
  giveUp(): void;
}

/** Someone who is away for longer than this has stopped playing for a while. */
const LONGEST_PAUSE = 5 * 60_000;

/**
 * One session, across the forks and moved copies of its log. They repeat its turns with the same
 * times, so a turn is known by its time, its input and the turn before it.
 */
export class SessionTally {
  readonly number: number;
  inputs = 0;
  milliseconds: number | undefined;
  isOnFile = false;
  readonly eventTypes = new Set<string>();
  readonly met = new Set<string>();
  /** What the solver made of each way that it went. */
  readonly checks = new Set<DeadEndCheck["type"]>();
  finish: LogEnd | undefined;
  /** With one log there is nothing to repeat, and so nothing is kept. */
  private readonly turns: Map<string, number> | undefined;
  private readonly found = new Set<string>();

  constructor(number: number, hasManyLogs: boolean) {
    this.number = number;
    this.turns = hasManyLogs ? new Map() : undefined;
  }

  /** Counts a typed line unless another log had it, and gives a number that is the same in each. */
  typed(previous: number, input: string, at: number | undefined, pause: number): number {
    const count = (): number => {
      if (at !== undefined) {
        this.milliseconds = (this.milliseconds ?? 0) + Math.min(Math.max(pause, 0), LONGEST_PAUSE);
      }
      return ++this.inputs;
    };
    return this.turns ? entryIn(this.turns, `${previous} ${at} ${input}`, count) : count();
  }

  /** Whether no other log of this session has had this finding. */
  isNews(finding: string): boolean {
    if (this.turns === undefined) return true;
    const isNew = !this.found.has(finding);
    this.found.add(finding);
    return isNew;
  }

  /** A win stands. Otherwise the log that was played last tells how the session ended. */
  ended(finish: LogEnd): void {
    const { finish: other } = this;
    if (other?.outcome === "won") return;
    if (finish.outcome === "won" || finish.at >= (other?.at ?? finish.at)) this.finish = finish;
  }
}
