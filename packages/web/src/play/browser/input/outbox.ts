import type { Step } from "@ludolog/core";

/** What was typed out is always meant. A tap may have been for a round that has ended since. */
export type Sending = "always" | "ifStillApt";

/**
 * Sends one line at a time. A second tap comes before the first has been played, and must be
 * dropped if that one turns out to end the round.
 */
export class Outbox {
  private readonly deliver: (line: string) => void;
  private waiting: { readonly line: string; readonly when: Sending }[] = [];
  private stage: "idle" | "sent" | "played" = "idle";

  constructor(deliver: (line: string) => void) {
    this.deliver = deliver;
  }

  send(line: string, when: Sending): void {
    this.waiting.push({ line, when });
    if (this.stage === "idle") this.sendNext();
  }

  dropDoubtful(): void {
    this.waiting = this.waiting.filter(({ when }) => when === "always");
  }

  /** Call it with each batch of turns, once any doubtful lines have been dropped. */
  follow(steps: readonly Pick<Step, "input" | "session">[]): void {
    if (this.stage === "sent" && steps.some(({ input }) => typeof input === "string"))
      this.stage = "played";
    if (this.stage === "played" && steps.at(-1)?.session.awaited.type === "line") this.sendNext();
  }

  private sendNext(): void {
    const next = this.waiting.shift();
    this.stage = next ? "sent" : "idle";
    if (next) this.deliver(next.line);
  }
}
