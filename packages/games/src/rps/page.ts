import type { Line, Page, Picture, Sprite } from "@ludolog/core";
import { bad, good } from "@ludolog/core";
import { Throw } from "./events.ts";
import type { Round } from "./rounds.ts";
import { latestRound } from "./rounds.ts";
import { type RpsState, roundNumber } from "./state.ts";

const SPRITES: Readonly<Record<Throw, Sprite>> = {
  rock: [
    { path: "M3 15 5.5 8 11 4.5l7 2 3.5 7-2.5 6H7z", fill: "#8b93a1", stroke: "#8b93a1" },
    { path: "M5.5 8 11 4.5l7 2-4.5 4.5-5.5.5z", fill: "#b4bbc6" },
    { path: "m13.5 11 4.5-4.5 3.5 7-2.5 6h-4z", fill: "#6d7583" },
  ],
  paper: [
    { path: "M5 2.5h9.5l4.5 4.5v14.5H5z", fill: "#fbf3dc", stroke: "#b39b62", width: 0.8 },
    { path: "M14.5 2.5V7H19z", fill: "#e4d3a4", stroke: "#b39b62", width: 0.8 },
    { path: "M8 8h3.5M8 11.5h8M8 14.5h8M8 17.5h5", stroke: "#7f9db5", width: 0.8 },
  ],
  scissors: [
    { path: "M8.2 15.5 17.5 2c1 3-1 7-8 14.5z", fill: "#8b93a1" },
    { path: "M15.8 15.5 6.5 2c-1 3 1 7 8 14.5z", fill: "#b4bbc6" },
    { path: "M7 15.3a3 3 0 1 0 .01 0M17 15.3a3 3 0 1 0 .01 0", stroke: "#dd5a48", width: 1.7 },
    { path: "M12 11.3v.01", stroke: "#565d69", width: 1.2 },
  ],
};

const UNKNOWN: Sprite = [
  { path: "M12 2a10 10 0 1 0 .01 0", fill: "#8882" },
  { path: "M9 9.5c0-4 6-4 6 0 0 2.2-3 2.2-3 4.5m0 3v.01", stroke: "dim" },
];

const BEATS: Readonly<Record<Throw, string>> = {
  rock: "Rock blunts scissors.",
  paper: "Paper wraps rock.",
  scissors: "Scissors cut paper.",
};

function lastThrows(state: RpsState): Picture[] {
  const round = latestRound(state.rounds);
  const id = roundNumber(state);
  const shown = (thrown: Throw | undefined): Sprite => (thrown ? SPRITES[thrown] : UNKNOWN);
  return [
    {
      id,
      sprite: shown(round?.player),
      caption: "You",
      ...(round?.outcome === "win" && { tone: "good" }),
    },
    {
      id,
      sprite: shown(round?.computer),
      caption: "Computer",
      ...(round?.outcome === "loss" && { tone: "bad" }),
    },
  ];
}

function result({ player, computer, outcome }: Round): Line {
  if (outcome === "draw") return "A draw.";
  return outcome === "win"
    ? good(`${BEATS[player]} You win!`)
    : bad(`${BEATS[computer]} You lose.`);
}

const THROWS = Throw.literals.map((name) => ({
  input: name,
  label: name.charAt(0).toUpperCase() + name.slice(1),
  icon: SPRITES[name],
}));

export const page: Page<RpsState> = {
  icon: SPRITES.scissors,
  buttons: () => [{ name: "Throws", buttons: THROWS }],
  display(state) {
    const round = latestRound(state.rounds);
    return {
      scores: [
        { name: "You", value: state.score.win, tone: "good" },
        { name: "Computer", value: state.score.loss, tone: "bad" },
        { name: "Draws", value: state.score.draw },
      ],
      pictures: lastThrows(state),
      caption: round ? result(round) : "The computer has chosen.",
      prompt: [`Round ${roundNumber(state)}: rock, paper or scissors?`],
    };
  },
  help: () => [
    "Rock beats scissors, scissors beat paper, and paper beats rock. The computer chooses before you do.",
  ],
};
