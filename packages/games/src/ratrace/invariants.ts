import type { Invariants } from "@ludolog/core";
import { HALLWAY, RATS } from "./maze.ts";
import type { MazeFile, RatRaceOptions } from "./maze-file.ts";
import { floorRow, mazeOf, type RatRaceState } from "./state.ts";

export const invariants: Invariants<RatRaceState, MazeFile, RatRaceOptions> = {
  "each rat is in a bare hallway": (state, setup) =>
    RATS.every((rat) => {
      const { row, column } = state.rats[rat].at;
      return floorRow(state, mazeOf(state, setup), row)[column] === HALLWAY;
    }),
  "every sprout is eaten or left": (state, setup) =>
    state.rats.Jen.score + state.rats.Steve.score + state.sproutsLeft ===
    mazeOf(state, setup).sprouts,
  "the race ends with the last sprout": ({ isOver, sproutsLeft }) => isOver === (sproutsLeft === 0),
};
