import { chanceFrom } from "@ludolog/core";
import type { AdventureState } from "../../model/state.ts";
import { opening } from "../../solver/walkthrough.ts";
import { loadWorld, type WorldFile } from "../../world-file/load.ts";
import type { Setting } from "./exhaustive-search.ts";
import { randomCastWorld, withFieldsInKinds } from "./random-cast.ts";
import { randomPuzzle, randomScriptedWorld, randomTameWorld } from "./random-script.ts";
import { randomWorld, type WrittenWorld } from "./random-world.ts";

/** Of every nine worlds, two have no rules, and five are won by them. */
const KINDS = [
  randomWorld,
  randomWorld,
  randomTameWorld,
  randomScriptedWorld,
  randomPuzzle,
  randomPuzzle,
  randomCastWorld,
  randomCastWorld,
  randomCastWorld,
];

export interface RandomGame {
  readonly written: WrittenWorld;
  readonly file: WorldFile;
  readonly setting: Setting;
  readonly start: AdventureState;
}

export function randomGame(seed: number): RandomGame {
  const written = (KINDS[seed % KINDS.length] ?? randomWorld)(seed);
  const file = {
    name: "w",
    text: JSON.stringify(seed % 5 === 0 ? withFieldsInKinds(written) : written),
  };
  const content = loadWorld(file).match(
    (world) => world,
    (faults) => {
      throw new Error(`${file.text}\n${JSON.stringify(faults)}`);
    },
  );
  const setting = { content, options: { realtime: null }, chance: chanceFrom(seed) };
  return { written, file, setting, start: opening(setting) };
}
