import type { Survey } from "@ludolog/core";
import type { RpsEvent } from "./events.ts";
import { type RpsState, roundNumber } from "./state.ts";

export const survey: Survey<RpsState, RpsEvent> = {
  isMisunderstanding: ({ type }) => type === "ThrowRefused",
  place: (state) => `round ${roundNumber(state)}`,
};
