import type { ButtonGroup, Display, Page, Sprite, Verdict } from "@ludolog/core";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import { letterButtons, letterTiles } from "../letters/page.ts";
import type { CareerEvent } from "./events.ts";
import type { CareerOptions, GradedLists } from "./levels.ts";
import type { Career } from "./state.ts";
import { type CareerState, isSignedIn } from "./state.ts";
import { view } from "./view.ts";

const TROPHY: Sprite = [
  { path: "M7 5H3.5c0 4 1.5 5.5 4.5 6M17 5h3.5c0 4-1.5 5.5-4.5 6M12 14v5", stroke: "#c8901a" },
  { path: "M6.5 2.5h11V9a5.5 5.5 0 0 1-11 0z", fill: "#e9b23c" },
  { path: "m12 4.8 1 2.1 2.2.3-1.6 1.6.4 2.2-2-1.1-2 1.1.4-2.2-1.6-1.6 2.2-.3z", fill: "#fff" },
  { path: "M8 19.5h8V21H8z", fill: "accent", stroke: "accent" },
];

const PLAY_AGAIN: ButtonGroup = {
  name: "Play again",
  buttons: [
    { input: "y", label: "Another word", tone: "accent" },
    { input: "n", label: "Stop, and see statistics" },
  ],
};

const OTHER_NAME: ButtonGroup = {
  name: "Name",
  buttons: [{ input: ":undo", label: "Change name" }],
};

function buttons(state: CareerState): ButtonGroup[] {
  if (!isSignedIn(state)) return state.stage === "registering" ? [OTHER_NAME] : [];
  return state.stage === "guessing"
    ? letterButtons(state.round, state.round.guesses)
    : [PLAY_AGAIN];
}

function display(state: CareerState): Display {
  if (!isSignedIn(state)) return { pictures: [{ sprite: TROPHY }] };
  const { number, word, shown, guesses, wrongWords } = state.round;
  const scores = [
    { name: "Word", value: number },
    { name: "Letters", value: guesses.length },
    { name: "Wrong words", value: HashSet.size(wrongWords) },
  ];
  const standing = { player: state.name, scores };
  return state.stage === "guessing"
    ? { ...standing, word: letterTiles(shown), prompt: ["Guess a letter, or type the whole word."] }
    : { ...standing, word: letterTiles(word), verdict: verdictOn(state) };
}

function verdictOn({ ended }: Career): Verdict | undefined {
  if (List.isNil(ended)) return undefined;
  return ended.head.solved ? { text: "Solved!", tone: "good" } : { text: "Given up", tone: "bad" };
}

export const page: Page<CareerState, GradedLists, CareerOptions, CareerEvent> = {
  icon: TROPHY,
  buttons,
  display,
  help: () => [
    "Find each secret word by choosing letters, or type the whole word in the box. You can't lose one, but fewer guesses make better statistics.",
    "Your age picks easy, medium or hard words. A word that you solve with a cheat or an undo is counted apart.",
    "Your statistics are in the menu. So is the way to correct a birthday, or to remove a player.",
  ],
  view: (events, state, setup) =>
    events.flatMap((event) => {
      const lines = view([event], state, setup);
      // Their second lines name a command that has a button, and the word list.
      return event.type === "PlayerUnknown" || event.type === "PlayerSignedIn"
        ? lines.slice(0, 1)
        : lines;
    }),
};
