import { counted, type Survey } from "@ludolog/core";
import type { RatRaceEvent } from "./events.ts";
import type { RatRaceState } from "./state.ts";

export const survey: Survey<RatRaceState, RatRaceEvent> = {
  isMisunderstanding: ({ type }) => type === "KeyRefused",
  place: ({ sproutsLeft }) => `${counted(sproutsLeft, "sprout")} left`,
};
