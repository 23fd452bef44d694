import type { Survey } from "@ludolog/core";
import type { ClassicEvent } from "./events.ts";
import type { ClassicState } from "./state.ts";

export const survey: Survey<ClassicState, ClassicEvent> = {
  isMisunderstanding: ({ type }) => type === "GuessRefused",
  isHint: ({ type }) => type === "LetterHinted",
  place: ({ round }) => `word ${round.number}`,
};
