import { fileUnder } from "../world/world.ts";
import { requirementsOf } from "./condition.ts";
import { type Pattern, type Rule, thingsIn } from "./rule.ts";

export interface Entry {
  readonly rule: Rule;
  readonly pattern: Pattern;
}

const NO_CLUE = "";

/** What a command must have to fit the pattern: its words and things, and the player's room. */
export function cluesTo({ rule, pattern }: Entry): string[] {
  return [
    ...pattern.flatMap((term) => (term.type === "word" ? term.word : [])),
    ...thingsIn(pattern),
    ...requirementsOf(rule.condition).flatMap((part) => (part.type === "at" ? part.room : [])),
  ];
}

/** Files each pattern under its rarest clue, so that a turn looks at only a few of many rules. */
export class RuleIndex {
  readonly isEmpty: boolean;
  private readonly byClue = new Map<string, Entry[]>();

  constructor(rules: readonly Rule[]) {
    const entries = rules.flatMap((rule) => rule.patterns.map((pattern) => ({ rule, pattern })));
    const counts = new Map<string, number>();
    const count = (clue: string): number => counts.get(clue) ?? 0;
    for (const clue of entries.flatMap(cluesTo)) counts.set(clue, count(clue) + 1);
    for (const entry of entries) {
      const [rarest = NO_CLUE] = cluesTo(entry).sort((a, b) => count(a) - count(b));
      fileUnder(this.byClue, rarest, entry);
    }
    this.isEmpty = entries.length === 0;
  }

  /** In the order of the file: every pattern whose clues are all among these, and some others. */
  find(clues: Iterable<string>): Entry[] {
    const found = [...(this.byClue.get(NO_CLUE) ?? [])];
    for (const clue of new Set(clues)) {
      for (const entry of this.byClue.get(clue) ?? []) found.push(entry);
    }
    return found.sort((a, b) => a.rule.number - b.rule.number);
  }
}
