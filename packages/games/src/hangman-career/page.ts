import type { ButtonGroup, Display, Page } from "@ludolog/core";
import * as HashSet from "effect/HashSet";
import { letterButtons, letterTiles } from "../letters/page.ts";
import { type CareerState, isSignedIn } from "./state.ts";

const PLAY_AGAIN: ButtonGroup = {
  name: "Play again",
  buttons: [
    { input: "y", label: "Another word", tone: "accent" },
    { input: "n", label: "Stop, and see my statistics" },
  ],
};

function buttons(state: CareerState): ButtonGroup[] {
  if (!isSignedIn(state)) return [];
  return state.stage === "guessing"
    ? letterButtons(state.round, state.round.guesses)
    : [PLAY_AGAIN];
}

function display(state: CareerState): Display {
  if (!isSignedIn(state)) return {};
  const { number, word, shown, guesses, wrongWords } = state.round;
  const scores = [
    { name: "Word", value: number },
    { name: "Letters", value: guesses.length },
    { name: "Wrong words", value: HashSet.size(wrongWords) },
  ];
  return state.stage === "guessing"
    ? { scores, word: letterTiles(shown), prompt: ["Guess a letter, or type the whole word."] }
    : { scores, word: letterTiles(word) };
}

export const page: Page<CareerState> = {
  icon: [
    { path: "M7 5H3.5c0 4 1.5 5.5 4.5 6M17 5h3.5c0 4-1.5 5.5-4.5 6M12 14v5", stroke: "#c8901a" },
    { path: "M6.5 2.5h11V9a5.5 5.5 0 0 1-11 0z", fill: "#e9b23c" },
    { path: "m12 4.8 1 2.1 2.2.3-1.6 1.6.4 2.2-2-1.1-2 1.1.4-2.2-1.6-1.6 2.2-.3z", fill: "#fff" },
    { path: "M8 19.5h8V21H8z", fill: "accent", stroke: "accent" },
  ],
  buttons,
  display,
};
