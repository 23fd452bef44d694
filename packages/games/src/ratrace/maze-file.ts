import type { FileSpec, Setup } from "@ludolog/core";
import { err } from "neverthrow";
import type { Maze } from "./maze.ts";
import garden from "./mazes/garden-1.txt?raw";
import pantry from "./mazes/pantry-1.txt?raw";
import sewers from "./mazes/sewers-1.txt?raw";
import { readMaze } from "./read-maze.ts";

export interface MazeFile {
  readonly name: string;
  readonly maze: Maze;
}

export type RatRaceOptions = {
  /** The size of a maze to generate, such as `41x15`. */
  readonly generate: string | null;
};

export type RatRaceSetup = Setup<MazeFile, RatRaceOptions>;

const DEFAULT_MAZE = "mazes/garden@1";

export const mazeFile: FileSpec<MazeFile, RatRaceOptions> = {
  kind: "maze",
  builtIn: { "mazes/pantry@1": pantry, [DEFAULT_MAZE]: garden, "mazes/sewers@1": sewers },
  default: DEFAULT_MAZE,
  loadsReport: true,
  load: ([file], { generate }) =>
    generate !== null && file.name !== DEFAULT_MAZE
      ? err([{ message: "--generate makes a maze of its own, so it can't be used with -f" }])
      : readMaze(file).map((maze) => ({ name: file.name, maze })),
};
