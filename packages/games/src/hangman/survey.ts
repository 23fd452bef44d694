import type { Survey } from "@ludolog/core";
import type { HangmanEvent } from "./events.ts";
import type { HangmanState } from "./state.ts";

export const survey: Survey<HangmanState, HangmanEvent> = {
  isMisunderstanding: (event) => event.type === "GuessRefused" && event.reason === "notALetter",
  isHint: ({ type }) => type === "LetterHinted",
  place: ({ round }) => `word ${round.number}`,
};
