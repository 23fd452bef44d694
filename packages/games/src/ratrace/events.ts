import { event } from "@ludolog/core";
import * as Schema from "effect/Schema";
import { Cell, Direction, LONGEST_SIDE, Maze, Rat } from "./maze.ts";

/** A straight part of a way. */
const Leg = Schema.Struct({
  direction: Direction,
  steps: Schema.Int.pipe(Schema.between(1, LONGEST_SIDE)),
});
export type Leg = typeof Leg.Type;

export const RatRaceEvent = Schema.Union(
  event("MazeGenerated", { maze: Maze }),
  event("RaceStarted", {}),
  event("RatMoved", { rat: Rat, to: Cell }),
  event("RatBlocked", { rat: Rat, direction: Direction }),
  event("SproutEaten", { rat: Rat, at: Cell }),
  event("RaceEnded", { scores: Schema.Struct({ Jen: Schema.Int, Steve: Schema.Int }) }),
  event("KeyRefused", { key: Schema.String }),
  /** The way has no legs if the rat is walled off from every sprout that is left. */
  event("WayShown", { rat: Rat, way: Schema.Array(Leg) }),
);
export type RatRaceEvent = typeof RatRaceEvent.Type;
