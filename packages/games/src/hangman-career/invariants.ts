import type { Invariants } from "@ludolog/core";
import * as HashMap from "effect/HashMap";
import { hidesNoMiss, showsOnlyTheWord } from "../letters/invariants.ts";
import { isSolved } from "../letters/round.ts";
import { type CareerState, isSignedIn } from "./state.ts";

export const invariants: Invariants<CareerState, unknown, unknown> = {
  "what is shown is the word's own letters": (state) =>
    !isSignedIn(state) || showsOnlyTheWord(state.round),
  "no hidden letter has been called a miss": (state) =>
    !isSignedIn(state) || hidesNoMiss(state.round),
  "the word in play is unsolved": (state) => state.stage !== "guessing" || !isSolved(state.round),
  "a word that has ended has a result": (state) =>
    state.stage !== "betweenWords" || HashMap.has(state.results, state.round.number),
};
