import { type Game, wholeNumber } from "@ludolog/core";
import { ALPHABET } from "../letters/round.ts";
import { closing } from "../letters/tally.ts";
import { namesOption, wordFile } from "../words/word-file.ts";
import type { WordList } from "../words/word-list.ts";
import { ClassicEvent } from "./events.ts";
import { MOST_PIECES } from "./gallows.ts";
import { invariants } from "./invariants.ts";
import { page } from "./page.ts";
import { type ClassicOptions, chooseWord, decide, hint, interpret } from "./rules.ts";
import { type ClassicState, evolve, initial } from "./state.ts";
import { survey } from "./survey.ts";
import { history, prompt, view } from "./view.ts";

const hangmanClassic: Game<ClassicState, ClassicEvent, WordList, ClassicOptions> = {
  about: {
    name: "hangman-classic",
    title: "Classic Hangman",
    summary: "Guess the word before the gallows is drawn",
    rules: 2,
    help: [
      "Find the secret word by guessing one letter at a time, in either case. A right guess uncovers every occurrence of the letter.",
      "A wrong guess adds a piece to the gallows, and the last piece loses the word. Repeating a letter costs nothing.",
      "You may also type the whole word. A wrong one adds a piece, unless what you can see already rules it out.",
    ],
  },
  options: {
    pieces: {
      about: "gallows pieces at which a word is lost",
      default: 8,
      value: wholeNumber(1, MOST_PIECES),
    },
    names: namesOption,
  },
  file: wordFile,
  events: ClassicEvent,
  initial,
  start: chooseWord,
  interpret,
  decide,
  cheat: ({ round }) => [{ type: "WordPeeked", word: round.word }],
  commands: { hint: { about: "Suggest the letter most likely to hit.", decide: hint } },
  evolve,
  view,
  prompt,
  history,
  closing,
  page,
  suggest: ({ round }) => [...ALPHABET, ...round.word, round.word, "teacher"],
  invariants,
  survey,
};

export default hangmanClassic;
