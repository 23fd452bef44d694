import type { Page, Sprite } from "@ludolog/core";
import { inBrief, letterButtons, tallyScores, wordDisplay } from "../letters/page.ts";
import type { WordList } from "../words/word-list.ts";
import type { ClassicEvent } from "./events.ts";
import { lastStroke, MOST_PIECES } from "./gallows.ts";
import type { ClassicOptions } from "./rules.ts";
import { type ClassicState, piecesDrawn } from "./state.ts";
import { view } from "./view.ts";

/** The strokes of gallows.ts, from a to z. */
const STROKES = [
  ...[2, 4.5, 7, 9.5, 12, 14.5, 17, 19.5].map((left) => `M${left} 22.5h2.5`),
  ...[22.5, 17.25, 12, 6.75].map((foot) => `M6 ${foot}v-5.25`),
  "M6 1.5h1",
  "M6 6l4.5-4.5",
  ...[7, 9, 11, 13, 15].map((left) => `M${left} 1.5h2`),
  "M16.5 1.5V5",
  "M16.5 5a2.2 2.2 0 1 0 .01 0",
  "M16.5 9.4V15",
  "M16.5 10.5l-3 3",
  "M16.5 10.5l3 3",
  "M16.5 15l-2.5 4.5",
  "M16.5 15l2.5 4.5",
];
const FRAME_STROKES = 20;
const WOOD = "#a9743f";

function gallows(pieces: number, losingPieces: number): Sprite {
  const last = lastStroke(pieces, losingPieces);
  const drawn = STROKES.slice(0, last ? last.charCodeAt(0) - "a".charCodeAt(0) + 1 : 0);
  return [
    { path: STROKES.slice(0, FRAME_STROKES).join(""), stroke: "#8883", width: 0.5 },
    { path: drawn.slice(0, FRAME_STROKES).join(""), stroke: WOOD, width: 1.2 },
    { path: drawn.slice(FRAME_STROKES).join(""), stroke: "heading", width: 0.9 },
  ];
}

export const page: Page<ClassicState, WordList, ClassicOptions, ClassicEvent> = {
  icon: gallows(MOST_PIECES, MOST_PIECES),
  buttons: ({ round }) => letterButtons(round, round.guesses),
  display(state) {
    const { losingPieces, wrongWords } = state.round;
    const pieces = piecesDrawn(state.round);
    const tone = losingPieces - pieces < 3 ? "bad" : "accent";
    return {
      scores: [
        { name: "Gallows", value: `${pieces}/${losingPieces}`, tone },
        ...tallyScores(state),
      ],
      pictures: [{ sprite: gallows(pieces, losingPieces) }],
      ...wordDisplay(state),
      prompt: [
        ...(wrongWords.length > 0 ? [`Not ${wrongWords.join(", ")}.`] : []),
        "Guess a letter.",
      ],
    };
  },
  help: () => [
    "Find the secret word by choosing letters. Each wrong one adds to the gallows, and the last piece loses the word.",
    "You may also type the whole word in the box. A wrong one adds a piece, unless what you can see already rules it out.",
  ],
  view: inBrief(view),
};
