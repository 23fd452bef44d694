/** What a command comes to, by the world's rules and the built-in grammar together. */
import { err } from "neverthrow";
import type { Misunderstood, Sentence } from "../events.ts";
import type { Reading } from "../parser/commands.ts";
import { explained } from "../parser/explain.ts";
import { Nouns } from "../parser/nouns.ts";
import { rephrasings } from "../parser/rephrase.ts";
import type { Referent } from "../parser/scope.ts";
import { firstSentence } from "../parser/sentences.ts";
import { lineTokens, unquoted } from "../parser/speech.ts";
import { understand } from "../parser/understand.ts";
import type { Draft } from "./draft.ts";
import { matchRules, type RuleMatch } from "./matching.ts";

export interface Interpretation {
  /** As typed, or in the plainer words that made sense. */
  readonly words: readonly string[];
  readonly text: string;
  readonly reading: Reading;
  readonly match: RuleMatch | undefined;
}

/** The player's own words come first, so a rephrasing never takes a command from a rule or an exit. */
export function interpret(
  draft: Draft,
  scope: readonly Referent[],
  { text: typed, answers }: Sentence,
): Interpretation {
  const nouns = new Nouns(draft, scope, answers);
  const read = (text: string): Interpretation => {
    const words = unquoted(firstSentence(draft, scope, lineTokens(text)).words);
    const reading = understand(nouns.afresh(), words);
    return { words, text, reading, match: matchRules(draft, scope, words, answers, reading) };
  };

  let best = read(typed);
  if (failureOf(best) === undefined) return best;
  for (const text of rephrasings(nouns, best.words)) {
    const next = read(text);
    const failure = failureOf(next);
    if (failure === undefined) return next;
    // In "gaze at the unicorn" it is the unicorn that is at fault.
    const blamesNoun = failure.reason !== "partly" && failure.words !== undefined;
    if (blamesNoun && ` ${typed} `.includes(` ${failure.words} `)) best = next;
  }
  const failure = failureOf(best);
  return failure ? { ...best, reading: err(explained(nouns, best.words, failure)) } : best;
}

function failureOf({ reading, match }: Interpretation): Misunderstood | undefined {
  if (match?.caught !== undefined || reading.isOk()) return undefined;
  return reading.error.type === "Misunderstood" ? reading.error : undefined;
}
