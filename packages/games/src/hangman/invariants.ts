import type { Invariants } from "@ludolog/core";
import { tallyInvariants } from "../letters/invariants.ts";
import type { HangmanOptions } from "./rules.ts";
import type { HangmanState } from "./state.ts";

export const invariants: Invariants<HangmanState, unknown, HangmanOptions> = {
  ...tallyInvariants,
  "each miss has cost one guess": ({ round }, { options }) =>
    round.missesLeft === options.guesses - round.misses.length,
};
