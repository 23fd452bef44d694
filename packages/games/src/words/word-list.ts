import { counted, excerpt, type Problem, type SourceFile } from "@ludolog/core";
import { err, ok, type Result } from "neverthrow";

export interface WordList {
  readonly name: string;
  /** Lower-case, without repeats, in the order of the file. Never empty. */
  readonly words: readonly string[];
  readonly longest: number;
  /** How many words were taken for names and left out. */
  readonly namesLeftOut: number;
}

/** Far past any real word; a longer line of letters is some other kind of data. */
const LONGEST_WORD = 1000;

const isWord = (line: string): boolean => line.length <= LONGEST_WORD && /^[a-zA-Z]+$/.test(line);

export function readWordList(
  { name, text, builtIn }: SourceFile,
  { names }: { readonly names: boolean },
): Result<WordList, readonly Problem[]> {
  // Built-in lists are clean, as their tests show, and are read at every start.
  if (builtIn) return ok(wordList(name, text.trimEnd().split("\n"), 0));

  const lines = text.split("\n").map((line) => line.trim());
  const words = lines.filter(isWord);
  const capitalsMarkNames = !names && /\p{Ll}/u.test(text);
  const usable = capitalsMarkNames ? words.filter((word) => !/^[A-Z]/.test(word)) : words;
  if (usable.length === 0) return err([{ file: name, ...whyUnusable(lines, words) }]);
  const distinct = [...new Set(usable.map((word) => word.toLowerCase()))];
  return ok(wordList(name, distinct, words.length - usable.length));
}

function wordList(name: string, words: readonly string[], namesLeftOut: number): WordList {
  const longest = words.reduce((most, word) => Math.max(most, word.length), 0);
  return { name, words, longest, namesLeftOut };
}

function whyUnusable(lines: readonly string[], words: readonly string[]): Problem {
  const [name] = words;
  if (name !== undefined) {
    return {
      message: `no usable word: every word starts with a capital, like "${excerpt(name)}", which marks a name. Add -n to allow names`,
    };
  }
  const index = lines.findIndex((line) => line !== "");
  const example = lines[index];
  if (example === undefined) return { message: "no usable word: the word list is empty" };
  const rule = /^[a-zA-Z]+$/.test(example)
    ? `a word has at most ${LONGEST_WORD} letters`
    : "no line is letters only (a-z and A-Z, one word a line)";
  return {
    message: `no usable word: ${rule}. Line ${index + 1} is "${excerpt(example)}"`,
  };
}

export function describeWordList({ name, words, longest, namesLeftOut }: WordList): string {
  const summary = `Word list: ${name} (${counted(words.length, "word")}; the longest has ${counted(longest, "letter")})`;
  if (namesLeftOut === 0) return summary;
  return `${summary}\nAdd -n to allow the ${counted(namesLeftOut, "capitalised name")} in it too.`;
}
