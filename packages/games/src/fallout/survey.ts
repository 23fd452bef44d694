import type { Survey } from "@ludolog/core";
import type { FalloutEvent } from "./events.ts";
import type { FalloutState } from "./state.ts";

export const survey: Survey<FalloutState, FalloutEvent> = {
  isMisunderstanding: ({ type }) => type === "EntryRefused",
  isHint: ({ type }) => type === "WordHinted",
  place: ({ board }) => `board ${board.number}`,
};
