import type { Wording } from "../actions/verb.ts";
import type { Words } from "../model/words.ts";

type Slot = "THING" | "OTHER";

interface Literal {
  /** Each is one word or more. */
  readonly options: readonly Words[];
  readonly isOptional: boolean;
}

export type Shape = readonly (Slot | Literal)[];

const MARK = /^[=>~]/;

export function shapeOf(wording: Wording): Shape {
  return wording
    .replace(MARK, "")
    .split(" ")
    .map((part) => {
      if (part === "THING" || part === "OTHER") return part;
      const options = part.replace(/^\[|\]$/g, "").split("|");
      return { options: options.map((option) => option.split("_")), isOptional: part[0] === "[" };
    });
}

/** The words that each part of a shape stands for. */
export type Filling = readonly Words[];

/** A real sentence fits a wording in a few ways. One that repeats itself could in thousands. */
export const MOST_WAYS = 8;

/** The ways to fit the words, with the earlier nouns as long as they can be. */
export function fillings(shape: Shape, words: Words): Filling[] {
  const found: Filling[] = [];
  const starts: number[] = [];
  const fill = (index: number, at: number): void => {
    const part = shape[index];
    starts[index] = at;
    if (found.length === MOST_WAYS) return;
    if (part === undefined) {
      if (at === words.length)
        found.push(shape.map((_, i) => words.slice(starts[i], starts[i + 1])));
    } else if (typeof part === "string") {
      const least = index === shape.length - 1 ? Math.max(words.length, at + 1) : at + 1;
      for (let end = words.length; end >= least; end--) fill(index + 1, end);
    } else {
      for (const option of part.options) {
        if (option[0] === words[at] && startsWith(words, option, at))
          fill(index + 1, at + option.length);
      }
      if (part.isOptional) fill(index + 1, at);
    }
  };
  fill(0, 0);
  return found;
}

export const startsWith = (words: Words, phrase: Words, at = 0): boolean =>
  phrase.every((word, index) => words[at + index] === word);

/** The shape in words: those of the filling if there is one, or else its first for each part. */
export function spelt<Noun>(
  shape: Shape,
  thing: readonly Noun[],
  other: readonly Noun[],
  filling?: Filling,
): (string | Noun)[] {
  return shape.flatMap((part, index): readonly (string | Noun)[] => {
    if (typeof part === "string") return part === "THING" ? thing : other;
    return part.isOptional ? [] : (filling?.[index] ?? part.options[0] ?? []);
  });
}

export const literalsIn = (shape: Shape): Words[] =>
  shape.flatMap((part) => (typeof part === "string" ? [] : part.options));

/** Whether it only names a set of synonyms, and is no wording of the verb that lists it. */
export const isLabel = (wording: Wording): boolean => MARK.test(wording);
