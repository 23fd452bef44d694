import type { Condition } from "./condition.ts";
import { ALWAYS, compare, NEVER_SO, rewritten } from "./condition.ts";
import type { Effect } from "./effect.ts";
import type { Id } from "./ids.ts";
import type { Text } from "./text.ts";
import type { Bindings } from "./values.ts";

export type Term =
  | { readonly type: "word"; readonly word: string }
  | { readonly type: "thing"; readonly thing: Id }
  /** A thing that is spoken of, and so need not be in reach. */
  | { readonly type: "topic"; readonly thing: Id }
  /** `{code}`: any number, which goes into that counter. */
  | { readonly type: "number"; readonly counter: string }
  /** `*` */
  | { readonly type: "anything" };

export type Terms = readonly Term[];

/** One of the commands that a rule catches. Rules that write it alike share one. */
export interface Pattern {
  readonly terms: Terms;
  /** The command in the first wording of each set of close synonyms that it belongs to. */
  readonly paraphrases: readonly Terms[];
  /** For a search, which tries one number at a time: the pattern that takes any. */
  readonly origin?: Pattern;
}

/** The things that must be in reach for the terms to fit. */
export const thingsIn = (terms: Terms): Id[] =>
  terms.flatMap((term) => (term.type === "thing" ? term.thing : []));

export const asWord = (word: string): Term => ({ type: "word", word });

export const wordsIn = (terms: Terms): string[] =>
  terms.flatMap((term) => (term.type === "word" ? term.word : []));

export const hasWildcard = (terms: Terms): boolean => terms.some(({ type }) => type === "anything");

export const countersIn = (terms: Terms): string[] =>
  terms.flatMap((term) => (term.type === "number" ? term.counter : []));

/** A number that a command has caught. */
export interface Setting {
  readonly name: string;
  readonly value: number;
}

/**
 * A rule whose command names a kind has an instance for each thing of the kind, in which the name
 * is that thing's. They share an id, so the rule is spent or rolled as one.
 */
export interface Rule {
  /** `rule:1` is the first in the file, and `rule:1.2` the second choice of its menu. */
  readonly id: Id;
  readonly number: number;
  readonly caught: Bindings;
  /** What to call it in a history or a report. */
  readonly name: string;
  /** Its `if` as the author wrote it, which tells it from its namesakes in a report. */
  readonly when: readonly string[];
  /** In place of a command, after a built-in action, after every move, or when picked from a menu. */
  readonly trigger: "command" | "after" | "move" | "choice";
  readonly patterns: readonly Pattern[];
  readonly condition: Condition;
  readonly chance: number;
  /** Names its rolls by what it says, so that adding or moving other rules doesn't shift them. */
  readonly luck: string;
  readonly once: boolean;
  /** It takes no move. */
  readonly free: boolean;
  readonly say: Text | undefined;
  readonly effects: readonly Effect[];
  readonly menu: readonly Rule[];
  /** What a menu lists it as. */
  readonly label: Text | undefined;
  /** Those whom its command names, or that of the rule whose menu it is in. */
  readonly speakers: readonly Id[];
  /** Set just before it fires. Only `withNumbers` gives a rule any. */
  readonly numbers?: readonly Setting[];
}

export const instanceKey = ({ id, caught }: Pick<Rule, "id" | "caught">): string =>
  caught.reduce((key, { kind, thing }) => `${key}\n${kind} ${thing}`, id);

/** The rule as it is for a command that has caught these, which its `if` sees in their counters. */
export function withNumbers(rule: Rule, numbers: readonly Setting[]): Rule {
  if (numbers.length === 0) return rule;
  const condition = rewritten(rule.condition, (part) => {
    if (part.type !== "counter") return undefined;
    const caught = numbers.findLast(({ name }) => name === part.name);
    return caught && (compare(caught.value, part.comparison, part.value) ? ALWAYS : NEVER_SO);
  });
  return { ...rule, condition, numbers };
}

/** Advice that `?` gives a step at a time, while its condition holds. */
export interface Hint {
  readonly condition: Condition;
  readonly steps: readonly Text[];
  /** How many steps a saved game had been given. */
  readonly given: number;
}

export interface Topic {
  /** Its key in the file, such as `lamp/light`. */
  readonly id: string;
  /** The words of each way to name it. */
  readonly names: readonly (readonly string[])[];
  /** Those by which its speaker may bring it up, as they are written. A thing's aliases are none. */
  readonly labels: readonly string[];
  readonly reply: Text | undefined;
}
