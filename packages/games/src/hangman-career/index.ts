import type { Game } from "@ludolog/core";
import { ALPHABET } from "../letters/round.ts";
import { namesOption } from "../words/word-file.ts";
import { CareerEvent } from "./events.ts";
import { invariants } from "./invariants.ts";
import { type CareerOptions, type GradedLists, gradedFile } from "./levels.ts";
import { page } from "./page.ts";
import { records } from "./records.ts";
import { cheat, decide, giveUp, hint, interpret, mayHoldBirthday } from "./rules.ts";
import { type CareerState, evolve, initial, phase, undo } from "./state.ts";
import { survey } from "./survey.ts";
import { closing, history, prompt, recap, view } from "./view.ts";

function suggest(state: CareerState): string[] {
  switch (state.stage) {
    case "naming":
    case "lookingUp":
      return ["Mark", "Zoë", "山田 太郎"];
    case "registering":
      return ["2020-02-29", "4 March 2013", "12/25/1980", "3/4/2013"];
    case "guessing":
      return [...ALPHABET, ...state.round.word, state.round.word, "teacher"];
    case "betweenWords":
      return ["y", "yes", "n"];
  }
}

const hangmanCareer: Game<CareerState, CareerEvent, GradedLists, CareerOptions> = {
  about: {
    name: "hangman-career",
    title: "Career Hangman",
    summary: "Words to suit your age, and lifetime statistics",
    rules: 2,
    help: [
      "Find the secret word. Type a letter to uncover every occurrence of it, or type the whole word. Misses never lose a word, but the fewer guesses you need, the better your statistics.",
      "Your age picks easy, medium or hard words. Leaving shows your statistics, as does `ludolog stats`. A word that you solve with a cheat or an undo is counted apart.",
    ],
  },
  options: { names: namesOption },
  file: gradedFile,
  events: CareerEvent,
  initial,
  phase,
  interpret,
  isPrivate: mayHoldBirthday,
  decide,
  cheat,
  commands: {
    hint: { about: "Suggest the letter most likely to hit.", decide: hint },
    giveup: { about: "Give this word up, and see what it was.", label: "Give up", decide: giveUp },
  },
  evolve,
  undo,
  records,
  view,
  prompt,
  recap,
  history,
  closing,
  page,
  suggest,
  invariants,
  survey,
};

export default hangmanCareer;
