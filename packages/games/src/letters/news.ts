import { accent, bad, counted, good, heading, type Line } from "@ludolog/core";
import { describeWordList, type WordList } from "../words/word-list.ts";
import type { LetterHinted } from "./events.ts";
import { viewHint } from "./hint.ts";

/** The events that hangman and classic hangman tell in the same words. */
type News =
  | { readonly type: "WordChosen"; readonly number: number; readonly word: string }
  | { readonly type: "LetterRevealed"; readonly letter: string }
  | { readonly type: "WordWon" | "WordLost" | "WordPeeked"; readonly word: string }
  | LetterHinted;

export function tellNews(event: News, list: WordList): Line[] {
  switch (event.type) {
    case "WordChosen":
      return [
        ...(event.number === 1 ? [describeWordList(list)] : []),
        "",
        heading(`Word ${event.number} has ${counted(event.word.length, "letter")}.`),
      ];
    case "LetterRevealed":
      return [good(`Yes, ${event.letter.toUpperCase()} is in the word.`)];
    case "WordWon":
      return [good(`You win! The word was ${event.word}.`)];
    case "WordLost":
      return [bad(`You lose. The word was ${event.word}.`)];
    case "WordPeeked":
      return [["The secret word is ", accent(event.word), "."]];
    case "LetterHinted":
      return [viewHint(event)];
  }
}
