import type { Button, Page } from "@ludolog/core";
import { drawDump } from "./drawing.ts";
import { wordsIn } from "./dump.ts";
import type { Clues, FalloutState } from "./state.ts";

/** Bracket runs get no buttons, since finding them is part of the game. */
function wordButtons({ dump, denials }: Clues): Button[] {
  return wordsIn(dump).map((word) => {
    const denial = denials.find((tried) => tried.word === word);
    return denial
      ? { input: word, label: `${word} ${denial.likeness}`, tone: "bad", disabled: true }
      : { input: word };
  });
}

export const page: Page<FalloutState> = {
  icon: [
    { path: "M12 17v4M8 21h8", stroke: "#7b8577" },
    { path: "M3 4h18v13H3z", fill: "#10261a", stroke: "#7b8577" },
    { path: "m6.5 8 2.5 2.5L6.5 13M11.5 13.2h4", stroke: "#5fe88a", width: 1.3 },
  ],
  buttons: ({ board }) => [{ name: "Words", buttons: wordButtons(board) }],
  display: ({ board, won, lost }) => ({
    scores: [
      {
        name: "Attempts",
        value: board.attemptsLeft,
        tone: board.attemptsLeft > 1 ? "accent" : "bad",
      },
      { name: "Got in", value: won },
      { name: "Locked out", value: lost },
    ],
    drawing: [drawDump(board)],
    prompt: ["Choose a word, or type a bracket run."],
  }),
};
