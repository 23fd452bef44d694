import type { Game } from "@ludolog/core";
import * as Effect from "effect/Effect";
import type { Unusable } from "../exit.ts";
import type { Catalogue } from "./catalogue.ts";

export interface Reloaded {
  readonly game: Game;
  /** The files that its code is in. A built-in game has none. */
  readonly files: readonly string[];
}

export function reloaded(catalogue: Catalogue, name: string): Effect.Effect<Reloaded, Unusable> {
  return Effect.map(catalogue.find(name), (game) => ({ game, files: [] }));
}
