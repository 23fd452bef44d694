import { type Game, oneOf } from "@ludolog/core";
import { commandMeant } from "../command-words.ts";
import { namesOption, wordFile } from "../words/word-file.ts";
import { runsIn, wordsIn } from "./dump.ts";
import { FalloutEvent } from "./events.ts";
import { hintWord } from "./hint.ts";
import { invariants } from "./invariants.ts";
import { page } from "./page.ts";
import { dealBoard, decide, type FalloutOptions } from "./rules.ts";
import { evolve, type FalloutState, initial } from "./state.ts";
import { survey } from "./survey.ts";
import { closing, history, prompt, recap, view } from "./view.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

const fallout: Game<FalloutState, FalloutEvent, Vocabulary, FalloutOptions> = {
  about: {
    name: "fallout",
    title: "Fallout Terminal",
    summary: "Work out which word in a memory dump is the password",
    rules: 2,
    help: [
      "One of the words in the memory dump is the password, and you have four attempts to type it. A wrong word is denied with its likeness: how many of its letters are in the same position in the password. With careful reasoning, four attempts are always enough.",
      "A bracket run is a matched pair of (), [], {} or <> in one row, with no letters inside, such as <%;#>. Type one to remove a dud word or, once a board, to restore your attempts. An empty line draws the dump again.",
    ],
  },
  options: {
    difficulty: {
      about: "word length: easy 6, medium 8, hard 10 or expert 12",
      default: "medium",
      value: oneOf("easy", "medium", "hard", "expert"),
    },
    names: namesOption,
  },
  file: {
    ...wordFile,
    load: (files, options) =>
      wordFile.load(files, options).andThen((list) => vocabularyOf(list, options.difficulty)),
    warnings: (vocabulary) => vocabulary.warnings,
  },
  events: FalloutEvent,
  initial,
  start: dealBoard,
  interpret: (line) => [commandMeant(line) ?? line],
  decide,
  cheat: ({ board }) => [{ type: "PasswordPeeked", password: board.password }],
  commands: {
    hint: {
      about: "Suggest the word with the best chance of getting you in.",
      decide: ({ board }) => [hintWord(board)],
    },
  },
  evolve,
  view,
  prompt,
  history,
  recap,
  closing,
  page,
  suggest: ({ board }) => [...wordsIn(board.dump), ...runsIn(board.dump)],
  invariants,
  survey,
};

export default fallout;
