import { readFileSync } from "node:fs";

/** Reads a file beside this one: words separated by white space, with `#` comments. */
export function readReviewList(fileName: string): Set<string> {
  const text = readFileSync(new URL(fileName, import.meta.url), "utf8");
  const words = text.replace(/#.*/g, "").match(/\S+/g) ?? [];
  // A mistyped entry would match nothing and let its word through unnoticed.
  const malformed = words.find((word) => !/^[a-z]+$/.test(word));
  if (malformed) throw new Error(`${fileName}: "${malformed}" is not a lower-case a-z word`);
  return new Set(words);
}
