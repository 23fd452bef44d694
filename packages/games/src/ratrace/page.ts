import type { Grid, Page, Paint, Sprite, Verdict } from "@ludolog/core";
import { heading } from "@ludolog/core";
import type { RatRaceEvent } from "./events.ts";
import { KEYS } from "./keys.ts";
import { type Cell, cellKey, type Maze, RATS, type Rat, SPROUT, WALL, widthOf } from "./maze.ts";
import type { MazeFile, RatRaceOptions } from "./maze-file.ts";
import { TONES } from "./picture.ts";
import { floorRow, mazeOf, type RatRaceState } from "./state.ts";
import { tally, verdict } from "./view.ts";

const BRICKS: Sprite = [
  { path: "M0 0h24v24H0z", fill: "#6f5f52" },
  { path: "M.6.6h22.8v10.8H.6zM0 12.6h11.4v10.8H0zM12.6 12.6H24v10.8H12.6z", fill: "#8a7766" },
];

const A_SPROUT: Sprite = [
  { path: "M12 4.5a7.5 7.5 0 1 0 .01 0", fill: "#3f9142" },
  { path: "M12 5c5 2.5 5.5 10 0 14.5C6.5 15 7 7.5 12 5", fill: "#8fd16a" },
  { path: "M12 19.5V9.5m0 6-2-2.5m2 0 2-2.5", stroke: "#3f9142", width: 0.9 },
];

const PINK = "#eda2a6";

const ratIn = (fur: Paint): Sprite => [
  { path: "M6 12c-3 0-5.5 2-4.5 5s4 2.5 5 4", stroke: PINK, width: 1.4 },
  { path: "M23 12c-3-4-7-6-11.5-6a6.5 6 0 0 0 0 12C16 18 20 16 23 12", fill: fur },
  { path: "M14.5 6.3v.01M14.5 17.7v.01", stroke: fur, width: 6 },
  { path: "M14.5 6.3v.01M14.5 17.7v.01", stroke: PINK, width: 3.6 },
  { path: "M22.7 12v.01", stroke: PINK, width: 2.4 },
  { path: "M18.5 10.3v.01M18.5 13.7v.01", stroke: "#111", width: 1.6 },
];

const crumb = (rat: Rat): Sprite => [{ path: "M12 12v.01", stroke: TONES[rat], width: 6 }];

/** As the crow flies, so it shows where to look and not the way there. */
function nearestSprout(state: RatRaceState, maze: Maze, from: Cell): Cell | undefined {
  let nearest: Cell | undefined;
  let least = Infinity;
  for (let away = 0; away < Math.min(least, maze.rows.length); away++) {
    for (const row of [from.row - away, from.row + away]) {
      const floor = floorRow(state, maze, row);
      const columns = [floor.lastIndexOf(SPROUT, from.column), floor.indexOf(SPROUT, from.column)];
      for (const column of columns) {
        const distance = away + Math.abs(column - from.column);
        if (column < 0 || distance >= least) continue;
        nearest = { row, column };
        least = distance;
      }
    }
  }
  return nearest;
}

function verdictOn({ isOver, rats: { Jen, Steve } }: RatRaceState): Verdict | undefined {
  if (!isOver) return undefined;
  const text = verdict({ Jen: Jen.score, Steve: Steve.score });
  return Jen.score === Steve.score
    ? { text }
    : { text, tone: TONES[Jen.score > Steve.score ? "Jen" : "Steve"] };
}

function gridOf(state: RatRaceState, maze: Maze): Grid {
  return {
    rows: maze.rows.length,
    columns: widthOf(maze),
    tileAt(row, column) {
      const floor = floorRow(state, maze, row)[column];
      if (floor === WALL) return BRICKS;
      if (floor === SPROUT) return A_SPROUT;
      const guided = RATS.find((rat) => state.rats[rat].trail?.cells.has(cellKey({ row, column })));
      return guided === undefined ? [] : crumb(guided);
    },
    figures: RATS.map((rat) => ({ ...state.rats[rat].at, sprite: ratIn(TONES[rat]) })),
    targets: () =>
      RATS.flatMap((rat) => nearestSprout(state, maze, state.rats[rat].at) ?? []).map((at) => ({
        ...at,
        sprite: A_SPROUT,
      })),
  };
}

export const page: Page<RatRaceState, MazeFile, RatRaceOptions, RatRaceEvent> = {
  icon: ratIn("accent"),
  display: (state, setup) => ({
    scores: [
      ...RATS.map((rat) => ({ name: rat, value: state.rats[rat].score, tone: TONES[rat] })),
      { name: "Sprouts left", value: state.sproutsLeft, tone: "good" },
    ],
    grid: gridOf(state, mazeOf(state, setup)),
    verdict: verdictOn(state),
  }),
  pads: RATS.map((rat) => ({ name: rat, tone: TONES[rat], inputs: KEYS[rat] })),
  help: () => [
    "A race for two: steer your rat with its pad, and eat more sprouts than the other.",
    "The race ends with the last sprout. Jen's keys are w, a, s and d. Steve's are i, j, k and l, or the arrows.",
    "In a large maze, a marker at the edge points to the nearest sprout. Cheat, in the menu, shows the way there.",
  ],
  view(events) {
    const last = events.at(-1);
    if (last?.type === "RaceStarted") return ["The rat that eats more sprouts wins."];
    if (last?.type === "WayShown")
      return ["Dots show the way for each rat that can reach a sprout."];
    if (last?.type !== "RaceEnded") return undefined;
    return [[`${tally(last.scores)} `, heading(verdict(last.scores))]];
  },
};
