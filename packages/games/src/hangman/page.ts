import type { Page } from "@ludolog/core";
import { letterButtons, letterTiles, tallyScores } from "../letters/page.ts";
import type { HangmanState } from "./state.ts";
import { question } from "./view.ts";

export const page: Page<HangmanState> = {
  icon: [
    { path: "M3 5h9v11H3z", fill: "accent", stroke: "accent", width: 2 },
    { path: "m5.2 13.5 2.3-6 2.3 6M6 11.7h3", stroke: "#fff", width: 1.2 },
    { path: "M15.5 16.3H22M2.5 20.5h19", stroke: "dim" },
    { path: "M16.8 7.5c0-2.6 4-2.6 4 0 0 1.5-2 1.5-2 3.2m0 2.3v.1", stroke: "accent" },
  ],
  buttons: ({ round }) => letterButtons(round, round.unavailable),
  display: (state) => ({
    scores: [
      {
        name: "Misses left",
        value: state.round.missesLeft,
        tone: state.round.missesLeft < 3 ? "bad" : "accent",
      },
      ...tallyScores(state),
    ],
    word: letterTiles(state.round.shown),
    prompt: [question(state.round)],
  }),
};
