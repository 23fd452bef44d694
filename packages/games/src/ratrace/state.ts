import * as HashMap from "effect/HashMap";
import * as List from "effect/List";
import * as Option from "effect/Option";
import type { Leg, RatRaceEvent } from "./events.ts";
import { type Cell, cellKey, HALLWAY, type Maze, neighbour, type Rat, sameCell } from "./maze.ts";
import type { RatRaceSetup } from "./maze-file.ts";

/** The way that a cheat showed. */
interface Trail {
  /** By `cellKey`. */
  readonly cells: ReadonlySet<number>;
  readonly sprout: Cell;
}

export interface Runner {
  readonly at: Cell;
  readonly steps: number;
  readonly score: number;
  readonly trail: Trail | undefined;
}

interface Meal {
  readonly rat: Rat;
  readonly at: Cell;
  /** How many steps the rat had taken by then. */
  readonly steps: number;
}

export interface RatRaceState {
  /** Stands in for the maze file. */
  readonly generated: Maze | undefined;
  readonly rats: Readonly<Record<Rat, Runner>>;
  /** The rows that have lost a sprout. All the others are still the maze's own. */
  readonly nibbledRows: HashMap.HashMap<number, string>;
  /** The latest first. */
  readonly meals: List.List<Meal>;
  readonly sproutsLeft: number;
  readonly isOver: boolean;
}

export const initial = ({ content }: RatRaceSetup): RatRaceState => startOf(content.maze);

function startOf({ starts, sprouts }: Maze): RatRaceState {
  const runner = (at: Cell): Runner => ({ at, steps: 0, score: 0, trail: undefined });
  return {
    generated: undefined,
    rats: { Jen: runner(starts.Jen), Steve: runner(starts.Steve) },
    nibbledRows: HashMap.empty(),
    meals: List.empty(),
    sproutsLeft: sprouts,
    isOver: false,
  };
}

export function mazeOf({ generated }: RatRaceState, { content }: RatRaceSetup): Maze {
  return generated ?? content.maze;
}

/** A row as it is now, without the rats. It is empty outside the maze. */
export function floorRow(state: RatRaceState, maze: Maze, row: number): string {
  return Option.getOrUndefined(HashMap.get(state.nibbledRows, row)) ?? maze.rows[row] ?? "";
}

export function evolve(
  state: RatRaceState,
  event: RatRaceEvent,
  setup: RatRaceSetup,
): RatRaceState {
  const amend = (rat: Rat, change: Partial<Runner>): RatRaceState => ({
    ...state,
    rats: { ...state.rats, [rat]: { ...state.rats[rat], ...change } },
  });
  switch (event.type) {
    case "MazeGenerated":
      return { ...startOf(event.maze), generated: event.maze };
    case "RatMoved":
      return amend(event.rat, { at: event.to, steps: state.rats[event.rat].steps + 1 });
    case "SproutEaten":
      return afterMeal(state, event.rat, event.at, mazeOf(state, setup));
    case "WayShown":
      return amend(event.rat, { trail: trailOf(state.rats[event.rat].at, event.way) });
    case "RaceEnded":
      return { ...state, isOver: true };
    case "RaceStarted":
    case "RatBlocked":
    case "KeyRefused":
      return state;
  }
}

function afterMeal(state: RatRaceState, eater: Rat, at: Cell, maze: Maze): RatRaceState {
  const after = (rat: Rat): Runner => {
    const runner = state.rats[rat];
    if (rat === eater) return { ...runner, score: runner.score + 1, trail: undefined };
    const isBeatenToIt = runner.trail !== undefined && sameCell(runner.trail.sprout, at);
    return isBeatenToIt ? { ...runner, trail: undefined } : runner;
  };
  const row = floorRow(state, maze, at.row);
  const nibbled = row.slice(0, at.column) + HALLWAY + row.slice(at.column + 1);
  return {
    ...state,
    rats: { Jen: after("Jen"), Steve: after("Steve") },
    nibbledRows: HashMap.set(state.nibbledRows, at.row, nibbled),
    meals: List.cons({ rat: eater, at, steps: state.rats[eater].steps }, state.meals),
    sproutsLeft: state.sproutsLeft - 1,
  };
}

function trailOf(from: Cell, way: readonly Leg[]): Trail {
  const cells = new Set<number>();
  let cell = from;
  for (const { direction, steps } of way) {
    for (let step = 0; step < steps; step++) {
      cell = neighbour(cell, direction);
      cells.add(cellKey(cell));
    }
  }
  return { cells, sprout: cell };
}
