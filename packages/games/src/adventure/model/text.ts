import type { Condition } from "./condition.ts";
import type { EventOf } from "./events.ts";

/** What the author wrote for the player to read. Most of it never changes, and is a string. */
export type Text = string | ChangingText;

/** Text that has choices, forms or counters. A `TextChosen` event says how it came out. */
export interface ChangingText {
  /** Its path in the file, such as `rooms.bar.description`. */
  readonly id: string;
  /** The first that applies is shown. */
  readonly choices: readonly TextChoice[];
}

export interface TextChoice {
  readonly condition: Condition;
  readonly parts: TextParts;
}

export type TextParts = readonly (string | CounterPart | TextForm)[];

interface CounterPart {
  readonly type: "counter";
  readonly name: string;
}

/** Such as `{one of: A|B}`. One of its branches is shown. */
export type TextForm = {
  /** Its place among the forms of its text, from 1. */
  readonly number: number;
  readonly branches: readonly TextParts[];
} & (
  | { readonly type: "if"; readonly condition: Condition }
  /** `luck` names its rolls by what it says, as a rule's does. */
  | { readonly type: "oneOf"; readonly luck: string }
  | { readonly type: "inTurn" }
);

/** Settles all that is open in a text, in the order of its words. */
export interface Chooser {
  branchOf(form: TextForm): number;
  valueOf(counter: string): number | string;
}

export const wordingOf = (parts: TextParts, chooser: Chooser): string =>
  joined(parts, chooser).trim();

/** A form that says nothing leaves no stray space. */
function joined(parts: TextParts, chooser: Chooser): string {
  let text = "";
  let isAfterGap = false;
  for (const part of parts) {
    const next =
      typeof part === "string"
        ? part
        : part.type === "counter"
          ? String(chooser.valueOf(part.name))
          : joined(part.branches[chooser.branchOf(part)] ?? [], chooser);
    if (isAfterGap && text.endsWith(" ") && /^[ .,;:!?]/.test(next)) text = text.slice(0, -1);
    text += next;
    isAfterGap = next === "";
  }
  return text;
}

/** The text as the event says that it came out, and the branch that was taken of each form met. */
export function asChosen(
  text: ChangingText,
  { choice, picks = [], values = [] }: EventOf<"TextChosen">,
): { readonly wording: string; readonly taken: readonly (readonly [TextForm, branch: number])[] } {
  const taken: [TextForm, number][] = [];
  let counted = 0;
  const wording = wordingOf((choice !== null && text.choices[choice]?.parts) || [], {
    branchOf(form) {
      const branch = picks[taken.length] ?? 0;
      taken.push([form, branch]);
      return branch;
    },
    valueOf: () => values[counted++] ?? "",
  });
  return { wording, taken };
}

/** For a map or a report, which has no position to go by: as if no condition held. */
export const plainWording = (parts: TextParts): string =>
  wordingOf(parts, { branchOf: ({ type }) => Number(type === "if"), valueOf: () => "…" });

/** Its forms and counters, to any depth. */
export function openPartsOf({ choices }: ChangingText): (CounterPart | TextForm)[] {
  const within = (parts: TextParts): (CounterPart | TextForm)[] =>
    parts.flatMap((part) => {
      if (typeof part === "string") return [];
      return part.type === "counter" ? part : [part, ...part.branches.flatMap(within)];
    });
  return choices.flatMap(({ parts }) => within(parts));
}

/** Under this the state counts how often a form has been shown. */
export const formId = (text: ChangingText, { number }: TextForm): string => `${text.id} ${number}`;
