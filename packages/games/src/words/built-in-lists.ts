import english from "./data/en-1.txt?raw";
import easy from "./data/graded-1/easy.txt?raw";
import hard from "./data/graded-1/hard.txt?raw";
import medium from "./data/graded-1/medium.txt?raw";

/** Every word game offers all of them. */
export const builtInLists: Readonly<Record<string, string>> = {
  "words/en@1": english,
  "words/graded@1/easy.txt": easy,
  "words/graded@1/medium.txt": medium,
  "words/graded@1/hard.txt": hard,
};
