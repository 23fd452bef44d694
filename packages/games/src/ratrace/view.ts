import { counted, good, heading, type Line, listed, plainText } from "@ludolog/core";
import * as List from "effect/List";
import type { Leg, RatRaceEvent } from "./events.ts";
import { KEYS, KEYS_IN_BRIEF } from "./keys.ts";
import { RATS, type Rat, widthOf } from "./maze.ts";
import type { RatRaceSetup } from "./maze-file.ts";
import { inColourOf, scoreboard, wholeMaze } from "./picture.ts";
import { mazeOf, type RatRaceState } from "./state.ts";

const MOST_KEYS_QUOTED = 5;
const MOST_LEGS_TOLD = 30;

/** A line can hold any number of keys, so sprouts and refusals are summed up and not listed. */
export function view(
  events: readonly RatRaceEvent[],
  state: RatRaceState,
  setup: RatRaceSetup,
): Line[] {
  return [
    ...refusals(events),
    ...RATS.flatMap((rat) => meals(events, rat)),
    ...events.flatMap((event) => tell(event, state, setup)),
  ];
}

function refusals(events: readonly RatRaceEvent[]): Line[] {
  const keys = new Set(events.flatMap((event) => (event.type === "KeyRefused" ? [event.key] : [])));
  if (keys.size === 0) return [];
  const quoted = [...keys].slice(0, MOST_KEYS_QUOTED).map((key) => `"${key}"`);
  if (keys.size > quoted.length) quoted.push(counted(keys.size - quoted.length, "other"));
  return [`${listed(quoted)} ${keys.size === 1 ? "does" : "do"} nothing. ${KEYS_IN_BRIEF}`];
}

function meals(events: readonly RatRaceEvent[], rat: Rat): Line[] {
  const { length } = events.filter((event) => event.type === "SproutEaten" && event.rat === rat);
  return length === 0
    ? []
    : [good(`${rat} eats ${length === 1 ? "a sprout" : `${length} sprouts`}.`)];
}

function tell(event: RatRaceEvent, state: RatRaceState, setup: RatRaceSetup): Line[] {
  switch (event.type) {
    case "RaceStarted": {
      const maze = mazeOf(state, setup);
      const name = state.generated === undefined ? setup.content.name : "generated";
      const size = `${widthOf(maze)}x${maze.rows.length}`;
      return [`Maze: ${name} (${size}, ${counted(maze.sprouts, "sprout")})`, KEYS_IN_BRIEF];
    }
    case "WayShown":
      return [[inColourOf(event.rat, event.rat), describeWay(event.rat, event.way)]];
    case "RaceEnded":
      // No prompt follows the last move, so its maze is shown here.
      return [
        ...wholeMaze(state, mazeOf(state, setup)),
        `No sprouts are left. ${tally(event.scores)}`,
        heading(verdict(event.scores)),
      ];
    case "MazeGenerated":
    case "RatMoved":
    case "RatBlocked":
    case "SproutEaten":
    case "KeyRefused":
      return [];
  }
}

function describeWay(rat: Rat, way: readonly Leg[]): string {
  if (way.length === 0) return " can't reach any sprout that is left.";
  const length = way.reduce((sum, { steps }) => sum + steps, 0);
  const keys = way
    .slice(0, MOST_LEGS_TOLD)
    .map(({ direction, steps }) => KEYS[rat][direction].repeat(steps));
  const rest = way.length > keys.length ? " (ask again for the rest)" : "";
  return ` is ${counted(length, "step")} from a sprout: ${keys.join("")}${rest}`;
}

type Scores = Readonly<Record<Rat, number>>;

export function tally({ Jen, Steve }: Scores): string {
  return `Jen ate ${counted(Jen, "sprout")} and Steve ate ${counted(Steve, "sprout")}.`;
}

export function verdict({ Jen, Steve }: Scores): string {
  if (Jen === Steve) return "It's a draw!";
  return Jen > Steve ? "Jen wins!" : "Steve wins!";
}

export function prompt(state: RatRaceState, setup: RatRaceSetup): Line[] {
  return [...wholeMaze(state, mazeOf(state, setup)), scoreboard(state)];
}

export function history({ meals: eaten }: RatRaceState): Line[] {
  if (List.isNil(eaten)) return ["No sprout has been eaten yet."];
  return List.toArray(eaten)
    .reverse()
    .map(({ rat, at, steps }, index) => [
      `Sprout ${index + 1}: `,
      inColourOf(rat, rat),
      `, at row ${at.row + 1}, column ${at.column + 1}, after ${counted(steps, "step")}`,
    ]);
}

export function report(state: RatRaceState, setup: RatRaceSetup): string {
  return plainText(wholeMaze(state, mazeOf(state, setup)));
}

export function closing({ rats }: RatRaceState): Line[] {
  return [`Goodbye. ${tally({ Jen: rats.Jen.score, Steve: rats.Steve.score })}`];
}
