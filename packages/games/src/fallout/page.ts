import type { Button, Line, Page, Verdict } from "@ludolog/core";
import { accent, bad } from "@ludolog/core";
import * as List from "effect/List";
import { drawDump } from "./drawing.ts";
import { runsIn, wordsIn } from "./dump.ts";
import type { FalloutEvent } from "./events.ts";
import type { FalloutOptions } from "./rules.ts";
import type { Clues, FalloutState } from "./state.ts";
import { view } from "./view.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Bracket runs get no buttons, since finding them is part of the game. */
function wordButtons({ dump, denials }: Clues): Button[] {
  return wordsIn(dump).map((word) => {
    const denial = denials.find((tried) => tried.word === word);
    return denial
      ? {
          input: word,
          label: `${word} ${denial.likeness}/${word.length}`,
          tone: "bad",
          disabled: true,
        }
      : { input: word };
  });
}

function verdictOn({ board, ended }: FalloutState): Verdict | undefined {
  if (List.isNil(ended) || ended.head.number !== board.number) return undefined;
  return ended.head.result === "won"
    ? { text: "Access granted", tone: "good" }
    : { text: "Locked out", tone: "bad" };
}

function tell(event: FalloutEvent, state: FalloutState): Line[] {
  switch (event.type) {
    case "BoardDealt":
      return ["Tap a bracket run, like <%;#>, for help."];
    case "WordDenied":
      return [
        [
          bad(`Access denied. ${event.word} has likeness ${event.likeness}`),
          " (letters in the right place).",
        ],
      ];
    case "AccessGranted":
    case "LockedOut":
      return [["The password was ", accent(event.password), "."]];
    default:
      return view([event], state);
  }
}

export const page: Page<FalloutState, Vocabulary, FalloutOptions, FalloutEvent> = {
  icon: [
    { path: "M12 17v4M8 21h8", stroke: "#7b8577" },
    { path: "M3 4h18v13H3z", fill: "#10261a", stroke: "#7b8577" },
    { path: "m6.5 8 2.5 2.5L6.5 13M11.5 13.2h4", stroke: "#5fe88a", width: 1.3 },
  ],
  buttons: ({ board }) => [{ name: "Words", buttons: wordButtons(board) }],
  phrases: ({ board }) =>
    [...wordButtons(board), ...runsIn(board.dump).map((input): Button => ({ input }))]
      .filter(({ disabled }) => !disabled)
      .map((button) => ({ text: button.input, buttons: [button] })),
  display: (state) => ({
    scores: [
      {
        name: "Attempts",
        value: state.board.attemptsLeft,
        tone: state.board.attemptsLeft > 1 ? "accent" : "bad",
      },
      { name: "Got in", value: state.won },
      { name: "Locked out", value: state.lost },
    ],
    drawing: [drawDump(state.board)],
    verdict: verdictOn(state),
    prompt: ["Choose a word, or type a bracket run."],
  }),
  help: () => [
    "One of these words is the password, and you have four attempts. A wrong word tells how many of its letters are in the right place.",
    "With careful reasoning, four attempts are always enough.",
    "Hidden in the dump are bracket runs: a matched pair of (), [], {} or <> in one row, with no letters inside. Tap or type one to remove a wrong word or, once a board, to restore your attempts.",
  ],
  view: (events, state) => events.flatMap((event) => tell(event, state)),
};
