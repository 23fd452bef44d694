import type { Page, Sprite, Tone } from "@ludolog/core";
import { inBrief, letterButtons, tallyScores, wordDisplay } from "../letters/page.ts";
import { isSolved } from "../letters/round.ts";
import { allRounds } from "../letters/tally.ts";
import type { WordList } from "../words/word-list.ts";
import type { HangmanEvent } from "./events.ts";
import type { HangmanOptions } from "./rules.ts";
import type { HangmanState } from "./state.ts";
import { question, view } from "./view.ts";

const HEART = "M12 17.5c-9-6-4-12.5 0-8 4-4.5 9 2 0 8";
const RING = { radius: 10, top: "M12 2" };

/** A ring that runs down with each miss. */
function gauge(left: number, most: number): Sprite {
  const arc = (share: number): string => {
    // An arc that ends where it starts isn't drawn.
    const angle = 2 * Math.PI * Math.min(share, 0.9999);
    const [x, y] = [12 + RING.radius * Math.sin(angle), 12 - RING.radius * Math.cos(angle)];
    return `${RING.top}A${RING.radius} ${RING.radius} 0 ${Number(share > 0.5)} 1 ${x} ${y}`;
  };
  const tone = toneOf(left);
  return [
    { path: arc(1), stroke: "#8883", width: 2 },
    ...(left > 0 ? [{ path: arc(left / most), stroke: tone, width: 2 }] : []),
    { path: HEART, fill: tone },
  ];
}

const toneOf = (missesLeft: number): Tone => (missesLeft < 3 ? "bad" : "accent");

export const page: Page<HangmanState, WordList, HangmanOptions, HangmanEvent> = {
  icon: [
    { path: "M3 5h9v11H3z", fill: "accent", stroke: "accent", width: 2 },
    { path: "m5.2 13.5 2.3-6 2.3 6M6 11.7h3", stroke: "#fff", width: 1.2 },
    { path: "M15.5 16.3H22M2.5 20.5h19", stroke: "dim" },
    { path: "M16.8 7.5c0-2.6 4-2.6 4 0 0 1.5-2 1.5-2 3.2m0 2.3v.1", stroke: "accent" },
  ],
  buttons: ({ round }) => letterButtons(round, round.unavailable),
  display: (state, { options }) => ({
    scores: [
      { name: "Misses left", value: state.round.missesLeft, tone: toneOf(state.round.missesLeft) },
      ...tallyScores(state),
    ],
    pictures: [{ sprite: gauge(state.round.missesLeft, options.guesses) }],
    ...wordDisplay(state),
    prompt: [question(state.round)],
  }),
  help: ({ options }) => [
    options.revealAll
      ? "Find the secret word by choosing letters. A right guess uncovers that letter wherever it is."
      : "Find the secret word by choosing letters. A right guess uncovers only the first that is hidden, so you may need a letter again.",
    "A wrong guess uses up a miss. When none is left, the next one loses the word.",
  ],
  view: inBrief(view),
  // The terminal's history shows the word in play.
  history: (state) =>
    allRounds(state).map((round) => {
      const result = isSolved(round) ? "won" : "lost";
      const standing =
        round === state.round ? `${round.shown}, in play` : `${round.word}, ${result}`;
      const guesses = [...round.guesses.toUpperCase()].join(" ") || "none";
      return `Word ${round.number}: ${standing}. Guesses: ${guesses}`;
    }),
};
