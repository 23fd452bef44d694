import type { Invariants } from "@ludolog/core";
import { latestRound } from "./rounds.ts";
import type { RpsState } from "./state.ts";

const WINNING_PAIRS = ["rock scissors", "scissors paper", "paper rock"];

export const invariants: Invariants<RpsState, unknown, unknown> = {
  "the last round went to the stronger throw": ({ rounds }) => {
    const round = latestRound(rounds);
    if (round === undefined) return true;
    const { player, computer, outcome } = round;
    if (player === computer) return outcome === "draw";
    return outcome === (WINNING_PAIRS.includes(`${player} ${computer}`) ? "win" : "loss");
  },
  "the last round is in the score": ({ rounds, score }) => {
    const round = latestRound(rounds);
    return round ? score[round.outcome] > 0 : score.win + score.loss + score.draw === 0;
  },
};
