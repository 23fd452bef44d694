import type { Game } from "@ludolog/core";
import { RatRaceEvent } from "./events.ts";
import { mazeSize } from "./generate.ts";
import { invariants } from "./invariants.ts";
import { KEYS, keysIn } from "./keys.ts";
import { type MazeFile, mazeFile, type RatRaceOptions } from "./maze-file.ts";
import { page } from "./page.ts";
import { cheat, decide, start, suggest } from "./rules.ts";
import { draw } from "./screen.ts";
import { evolve, initial, type RatRaceState } from "./state.ts";
import { survey } from "./survey.ts";
import { closing, history, prompt, report, view } from "./view.ts";

const ratrace: Game<RatRaceState, RatRaceEvent, MazeFile, RatRaceOptions> = {
  about: {
    name: "ratrace",
    title: "Rat Race",
    summary: "Two players race through a maze on one keyboard",
    rules: 1,
    help: [
      "Jen (J) and Steve (S) race to eat the Brussels sprouts (@). Walls (#) block them, but they can share a cell (&). When the last sprout is gone, the rat that ate more wins.",
      "Jen moves with w (up), a (left), s (down) and d (right). Steve moves with i (up), j (left), k (down) and l (right), and in full screen with the arrows too. From a pipe, each character of a line is a key.",
      "The cheat shows each rat's way to its nearest sprout. Saving writes the position as a maze file for -f.",
    ],
  },
  options: {
    generate: {
      about: "play a new maze of this width and height, made from the seed",
      default: null,
      value: mazeSize,
    },
  },
  file: mazeFile,
  events: RatRaceEvent,
  initial,
  start,
  phase: ({ isOver }) => (isOver ? "finished" : "playing"),
  interpret: keysIn,
  decide,
  cheat,
  evolve,
  // A cheat leaves a trail in the state, but it is not a move to take back.
  undo: { isMove: ({ type }) => type === "RatMoved", keep: (restored) => restored },
  view,
  prompt,
  history,
  report,
  closing,
  screen: { arrows: KEYS.Steve, draw },
  page,
  suggest,
  invariants,
  survey,
};

export default ratrace;
