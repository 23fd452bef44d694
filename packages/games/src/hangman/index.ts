import { type Game, wholeNumber } from "@ludolog/core";
import { ALPHABET, firstCharacter } from "../letters/round.ts";
import { closing } from "../letters/tally.ts";
import { namesOption, wordFile } from "../words/word-file.ts";
import type { WordList } from "../words/word-list.ts";
import { HangmanEvent } from "./events.ts";
import { invariants } from "./invariants.ts";
import { page } from "./page.ts";
import { chooseWord, decide, type HangmanOptions, hint } from "./rules.ts";
import { evolve, type HangmanState, initial } from "./state.ts";
import { survey } from "./survey.ts";
import { history, prompt, report, view } from "./view.ts";

const hangman: Game<HangmanState, HangmanEvent, WordList, HangmanOptions> = {
  about: {
    name: "hangman",
    title: "Hangman",
    summary: "Each right guess uncovers just one letter",
    rules: 2,
    help: [
      "Find the secret word by guessing letters. A right guess uncovers only the first hidden occurrence, so you may have to guess a letter again. With --reveal-all it uncovers them all.",
      "A wrong guess takes that letter off the available list. When no wrong guesses are left, the next one loses the word. Only the first character of a line counts, in either case.",
    ],
  },
  options: {
    guesses: {
      about: "wrong guesses permitted for each word",
      short: ["g", "G"],
      default: 10,
      value: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    },
    names: namesOption,
    revealAll: { about: "a right guess uncovers every occurrence", default: false },
  },
  file: wordFile,
  events: HangmanEvent,
  initial,
  start: chooseWord,
  interpret: firstCharacter,
  decide,
  cheat: ({ round }) => [{ type: "WordPeeked", word: round.word }],
  commands: { hint: { about: "Suggest the letter most likely to hit.", decide: hint } },
  evolve,
  view,
  prompt,
  history,
  report,
  closing,
  page,
  suggest: ({ round }) => [...ALPHABET, ...round.word],
  invariants,
  survey,
};

export default hangman;
