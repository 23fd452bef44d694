import { counted, type Line } from "@ludolog/core";
import * as List from "effect/List";
import type { Round } from "./round.ts";

/** A session of words that are each won or lost. */
export interface Tally<Kept extends Round> {
  readonly round: Kept;
  /** The latest first. */
  readonly ended: List.List<Kept>;
  readonly won: number;
  readonly lost: number;
}

export function newTally<Kept extends Round>(round: Kept): Tally<Kept> {
  return { round, ended: List.empty(), won: 0, lost: 0 };
}

export function withRoundEnded<Kept extends Round>(
  tally: Tally<Kept>,
  result: "won" | "lost",
): Tally<Kept> {
  return { ...tally, ended: List.cons(tally.round, tally.ended), [result]: tally[result] + 1 };
}

/** In the order of play, so the round in play is last. */
export function allRounds<Kept extends Round>({ round, ended }: Tally<Kept>): Kept[] {
  return List.toArray(List.cons(round, ended)).reverse();
}

export function closing({ won, lost }: Tally<Round>): Line[] {
  return [`Goodbye. You won ${counted(won, "word")} and lost ${lost}.`];
}
