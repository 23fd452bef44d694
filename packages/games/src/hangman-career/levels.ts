import type { FileSpec } from "@ludolog/core";
import * as Schema from "effect/Schema";
import { Result } from "neverthrow";
import { builtInLists } from "../words/built-in-lists.ts";
import { readWordList, type WordList } from "../words/word-list.ts";

export const Level = Schema.Literal("easy", "medium", "hard");
export type Level = typeof Level.Type;

export type GradedLists = Readonly<Record<Level, WordList>>;

export type CareerOptions = { readonly names: boolean };

export function levelAt(age: number): Level {
  if (age < 10) return "easy";
  return age < 16 ? "medium" : "hard";
}

/** A folder has a list for each level; a single list serves all three. */
export const gradedFile: FileSpec<GradedLists, CareerOptions> = {
  kind: "word list",
  builtIn: builtInLists,
  default: "words/graded@1",
  folder: ["easy.txt", "medium.txt", "hard.txt"],
  load: ([first, ...rest], options) =>
    Result.combineWithAllErrors([
      readWordList(first, options),
      ...rest.map((file) => readWordList(file, options)),
    ])
      .map(([easy, medium = easy, hard = easy]) => ({ easy, medium, hard }))
      .mapErr((problems) => problems.flat()),
  warnings: (lists) => [...new Set(Object.values(lists))].flatMap((list) => list.warnings),
};
