import { counted, excerpt, type Problem } from "@ludolog/core";
import { type Entries, isLetters } from "./entries.ts";

/** Far past any real word; a longer line of letters is some other kind of data. */
const LONGEST_WORD = 1000;

const REASONS = {
  header: "a header is no word",
  name: "a capital marks a name. Add -n to allow names",
  accented: "a word has no accented letters, only a-z and A-Z",
  notLetters: "a word is letters only (a-z and A-Z)",
  tooLong: `a word has at most ${LONGEST_WORD} letters`,
} as const;
export type Reason = keyof typeof REASONS;

/** The lines that are left out for one reason. */
export interface LeftOut {
  readonly reason: Reason;
  readonly count: number;
  /** The index of the first. */
  readonly first: number;
}

export function reasonToLeaveOut(entry: string, capitalsMarkNames: boolean): Reason | undefined {
  if (!isLetters(entry)) return /^[\p{L}\p{M}]+$/u.test(entry) ? "accented" : "notLetters";
  if (entry.length > LONGEST_WORD) return "tooLong";
  return capitalsMarkNames && /^[A-Z]/.test(entry) ? "name" : undefined;
}

export function describeLeftOut({ reason, count, first }: LeftOut, list: Entries): Problem {
  const amount =
    list.onlyLine === undefined ? counted(count, "line") : counted(count, "entry", "entries");
  const example = `"${excerpt(list.sources[first]?.trim() ?? "")}"`;
  return {
    line: list.onlyLine ?? first + 1,
    message: `left out ${amount}, ${count === 1 ? example : `such as ${example}`}: ${REASONS[reason]}`,
  };
}
