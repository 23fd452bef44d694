import type { Invariants } from "@ludolog/core";
import { tallyInvariants } from "../letters/invariants.ts";
import { type ClassicState, piecesDrawn } from "./state.ts";

export const invariants: Invariants<ClassicState, unknown, unknown> = {
  ...tallyInvariants,
  "the gallows of the word in play is unfinished": ({ round }) =>
    piecesDrawn(round) < round.losingPieces,
};
