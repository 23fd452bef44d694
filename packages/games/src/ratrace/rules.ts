import type { Context } from "@ludolog/core";
import type { Leg, RatRaceEvent } from "./events.ts";
import { generateMaze } from "./generate.ts";
import { KEYS, moveFor } from "./keys.ts";
import { neighbour, RATS, type Rat, SPROUT, WALL } from "./maze.ts";
import type { MazeFile, RatRaceOptions, RatRaceSetup } from "./maze-file.ts";
import { wayToSprout } from "./search.ts";
import { floorRow, mazeOf, type RatRaceState } from "./state.ts";

export function start(
  _state: RatRaceState,
  { options, chance }: Context<MazeFile, RatRaceOptions>,
): RatRaceEvent[] {
  if (options.generate === null) return [{ type: "RaceStarted" }];
  const maze = generateMaze(options.generate, chance("the maze"));
  return [{ type: "MazeGenerated", maze }, { type: "RaceStarted" }];
}

export function decide(key: string, state: RatRaceState, setup: RatRaceSetup): RatRaceEvent[] {
  const move = moveFor(key);
  if (move === undefined) return [{ type: "KeyRefused", key }];

  const { rat, direction } = move;
  const to = neighbour(state.rats[rat].at, direction);
  const ahead = floorRow(state, mazeOf(state, setup), to.row)[to.column] ?? WALL;
  if (ahead === WALL) return [{ type: "RatBlocked", rat, direction }];

  const events: RatRaceEvent[] = [{ type: "RatMoved", rat, to }];
  if (ahead !== SPROUT) return events;
  events.push({ type: "SproutEaten", rat, at: to });
  if (state.sproutsLeft > 1) return events;

  const scores = { Jen: state.rats.Jen.score, Steve: state.rats.Steve.score };
  return [...events, { type: "RaceEnded", scores: { ...scores, [rat]: scores[rat] + 1 } }];
}

function wayOf(rat: Rat, state: RatRaceState, setup: RatRaceSetup): Leg[] {
  const maze = mazeOf(state, setup);
  const floor = maze.rows.map((_, row) => floorRow(state, maze, row));
  return wayToSprout(floor, state.rats[rat].at);
}

export function cheat(state: RatRaceState, setup: RatRaceSetup): RatRaceEvent[] {
  return RATS.map((rat) => ({ type: "WayShown", rat, way: wayOf(rat, state, setup) }));
}

/** Single keys seldom find a sprout, so each rat's whole way to one is offered too. */
export function suggest(state: RatRaceState, setup: RatRaceSetup): string[] {
  return RATS.flatMap((rat) => [
    ...Object.values(KEYS[rat]),
    wayOf(rat, state, setup)
      .map(({ direction, steps }) => KEYS[rat][direction].repeat(steps))
      .join(""),
  ]);
}
