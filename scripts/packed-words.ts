/**
 * In a page, each word of a built-in list is written as a digit, for how many letters it shares with
 * the word before, and then the rest of it. A sorted list compresses far better that way.
 */
import { readFile } from "node:fs/promises";
import { runInNewContext } from "node:vm";
import type { Plugin } from "esbuild";

export const WORD_LISTS = /[/\\]words[/\\]data[/\\]/;

const MOST_SHARED = 9;

function pack(list: string): string {
  const words = list.split("\n").slice(0, -1);
  const packed = words.map((word, index) => {
    const last = words[index - 1] ?? "";
    let shared = 0;
    while (shared < Math.min(word.length, MOST_SHARED) && word[shared] === last[shared]) shared++;
    return shared + word.slice(shared);
  });
  return packed.join("");
}

/** An expression for the list's text. */
function unpacking(packed: string): string {
  const eachWord = '(_, shared, rest) => (word = word.slice(0, shared) + rest) + "\\n"';
  return `((word) => ${JSON.stringify(packed)}.replace(/(\\d)(\\D*)/g, ${eachWord}))("")`;
}

/** Goes before `rawText`, and gives the same text as that would. */
export const packedWords: Plugin = {
  name: "packed-words",
  setup({ onLoad }) {
    onLoad({ filter: WORD_LISTS }, async ({ path }) => {
      const list = await readFile(path, "utf8");
      const expression = unpacking(pack(list));
      // Logs rely on every byte of a list.
      if (runInNewContext(expression) !== list) throw new Error(`${path} doesn't survive packing`);
      return { contents: `export default ${expression};`, loader: "js" };
    });
  },
};
