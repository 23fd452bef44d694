import type { Game } from "@ludolog/core";
import { commandMeant } from "../command-words.ts";
import { RpsEvent, Throw } from "./events.ts";
import { invariants } from "./invariants.ts";
import { page } from "./page.ts";
import { cheat, decide } from "./rules.ts";
import { evolve, initial, type RpsState } from "./state.ts";
import { survey } from "./survey.ts";
import { closing, history, prompt, view } from "./view.ts";

const rps: Game<RpsState, RpsEvent, undefined> = {
  about: {
    name: "rps",
    title: "Rock Paper Scissors",
    summary: "Throw rock, paper or scissors against the computer",
    rules: 2,
    help: [
      "Rock beats scissors, scissors beat paper, and paper beats rock. The same throw on both sides is a draw. The computer settles on its throw before you type yours.",
      "Type r, p or s, or the whole word, in either case. Type x to quit and see each side's wins.",
    ],
  },
  events: RpsEvent,
  initial,
  interpret: (line) => [line === "x" || line === "X" ? "!" : (commandMeant(line) ?? line)],
  decide,
  cheat,
  evolve,
  view,
  prompt,
  history,
  closing,
  page,
  suggest: () => [...Throw.literals, ..."rps"],
  invariants,
  survey,
};

export default rps;
