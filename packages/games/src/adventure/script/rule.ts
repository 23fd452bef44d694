import type { Id } from "../world/ids.ts";
import type { Condition } from "./condition.ts";
import type { Effect } from "./effect.ts";
import type { Text } from "./text.ts";

export type Term =
  | { readonly type: "word"; readonly word: string }
  | { readonly type: "thing"; readonly thing: Id }
  /** A thing that is spoken of, and so need not be in reach. */
  | { readonly type: "topic"; readonly thing: Id }
  /** `*` */
  | { readonly type: "anything" };

/** One of the commands that a rule catches. */
export type Pattern = readonly Term[];

/** The things that must be in reach for it to fit. */
export const thingsIn = (pattern: Pattern): Id[] =>
  pattern.flatMap((term) => (term.type === "thing" ? term.thing : []));

export interface Rule {
  /** `rule:1` is the first in the file. */
  readonly id: Id;
  readonly number: number;
  /** What to call it in a history or a report. */
  readonly name: string;
  /** Its `if` as the author wrote it, which tells it from its namesakes in a report. */
  readonly when: readonly string[];
  /** In place of a command, after a built-in action, or after every move. */
  readonly trigger: "command" | "after" | "move";
  readonly patterns: readonly Pattern[];
  readonly condition: Condition;
  readonly chance: number;
  readonly once: boolean;
  /** It takes no move. */
  readonly free: boolean;
  readonly say: Text | undefined;
  readonly effects: readonly Effect[];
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
  readonly reply: Text | undefined;
}
