import type { Survey } from "@ludolog/core";
import type { CareerEvent } from "./events.ts";
import { type CareerState, isSignedIn } from "./state.ts";

export const survey: Survey<CareerState, CareerEvent> = {
  // A refused name or birthday is left out, since it may tell who the player is.
  isMisunderstanding: (event) =>
    event.type === "InputRefused" && ["notAGuess", "tooLong", "notYesOrNo"].includes(event.reason),
  isHint: ({ type }) => type === "LetterHinted",
  place(state) {
    if (!isSignedIn(state)) return "signing in";
    return `${state.stage === "guessing" ? "word" : "after word"} ${state.round.number}`;
  },
};
