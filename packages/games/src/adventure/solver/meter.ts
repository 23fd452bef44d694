/**
 * What each kind of work costs, in steps. A step is one look-up of a thing, which takes about a
 * tenth of a microsecond. Work that keeps memory costs more than its time alone would.
 */
export const STEPS = {
  /** Applying an event, which copies part of the state. */
  event: 14,
  /** Giving a monster its dice. */
  roll: 12,
  /** Remembering a position, apart from the length of its fingerprint. */
  position: 50,
  /** Noting one thing about a position: something that may make it new, or an action to try. */
  trait: 4,
  /** Asking every verb what it could do to a thing, apart from the things around it. */
  verbs: 8,
  /** Adding a rule of inference. */
  rule: 16,
  /** Reading a command, and again for each thing that it might name. */
  reading: 60,
  /** Trying a rule's command against what was asked for. */
  fitting: 10,
  /** What a state of `--budget` is worth: all the work of reaching one in an ordinary world. */
  state: 250,
};

class OutOfSteps extends Error {}

/** Counts work in steps, not seconds, so that an answer is the same on every machine. */
export class Meter {
  private used = 0;
  private limit: number;

  constructor(limit = Number.POSITIVE_INFINITY) {
    this.limit = limit;
  }

  get left(): number {
    return this.limit - this.used;
  }

  /** Throws to the nearest `within`, since in a crowded world even one move may be too long. */
  spend(steps: number): void {
    this.used += steps;
    if (this.used > this.limit) throw new OutOfSteps();
  }

  /** The work's result, or nothing if it takes more steps than these, or than are left. */
  within<Value>(steps: number, work: () => Value): Value | undefined {
    const outer = this.limit;
    this.limit = Math.min(outer, this.used + steps);
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfSteps) return undefined;
      throw error;
    } finally {
      this.limit = outer;
    }
  }
}
