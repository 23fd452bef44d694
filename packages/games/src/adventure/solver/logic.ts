import { fileUnder } from "../world/world.ts";

export const ALWAYS = "always";

interface Rule {
  readonly conclusion: string;
  unproved: number;
}

/** Draws conclusions from rules as they are added, in whatever order they come. */
export class Logic {
  private readonly facts = new Set([ALWAYS]);
  private readonly waiting = new Map<string, Rule[]>();

  holds(fact: string): boolean {
    return this.facts.has(fact);
  }

  /** The conclusion holds once all the premises do. */
  rule(conclusion: string, ...premises: readonly string[]): void {
    const open = premises.filter((premise) => !this.facts.has(premise));
    const rule = { conclusion, unproved: open.length };
    for (const premise of open) fileUnder(this.waiting, premise, rule);
    if (open.length === 0) this.prove(conclusion);
  }

  private prove(first: string): void {
    const proved = [first];
    for (const fact of proved) {
      this.facts.add(fact);
      for (const rule of this.waiting.get(fact) ?? []) {
        if (--rule.unproved === 0) proved.push(rule.conclusion);
      }
      this.waiting.delete(fact);
    }
  }
}
