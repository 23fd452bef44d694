import { fileUnder } from "../world/world.ts";
import { type Meter, STEPS } from "./meter.ts";

export const ALWAYS = "always";

interface Rule {
  readonly conclusion: string;
  readonly premises: readonly string[];
  unproved: number;
}

/** Draws conclusions from rules as they are added, in whatever order they come. */
export class Inference {
  /** Each fact, with the premises that first proved it. */
  private readonly facts = new Map<string, readonly string[]>([[ALWAYS, []]]);
  private readonly waiting = new Map<string, Rule[]>();
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  holds(fact: string): boolean {
    return this.facts.has(fact);
  }

  /** The conclusion holds once all the premises do. */
  rule(conclusion: string, ...premises: readonly string[]): void {
    this.meter.spend(STEPS.rule + premises.length);
    if (this.facts.has(conclusion)) return;
    const open = premises.filter((premise) => !this.facts.has(premise));
    const rule = { conclusion, premises, unproved: open.length };
    for (const premise of open) fileUnder(this.waiting, premise, rule);
    if (open.length === 0) this.prove(rule);
  }

  /** The facts in one proof of this one. */
  proofOf(conclusion: string): ReadonlySet<string> {
    const proof = new Set([conclusion]);
    for (const fact of proof) for (const premise of this.facts.get(fact) ?? []) proof.add(premise);
    return proof;
  }

  private prove(first: Rule): void {
    const ready = [first];
    for (const { conclusion, premises } of ready) {
      if (this.facts.has(conclusion)) continue;
      this.facts.set(conclusion, premises);
      for (const rule of this.waiting.get(conclusion) ?? []) {
        if (--rule.unproved === 0) ready.push(rule);
      }
      this.waiting.delete(conclusion);
    }
  }
}
