import type { Game } from "@ludolog/core";
import { builtInGames } from "@ludolog/games/built-in";
import { inTerminal } from "@ludolog/replay/arguments";
import * as Effect from "effect/Effect";
import { type Unusable, unusable } from "../exit.ts";
import type { Catalogue } from "./catalogue.ts";

/** A game as its code is now. `onFile` is told of each file that the code is in. */
export function reloaded(
  catalogue: Catalogue,
  name: string,
  onFile: (path: string) => void,
): Effect.Effect<Game, Unusable> {
  if (Object.hasOwn(builtInGames, name)) return catalogue.find(name);
  return Effect.gen(function* () {
    const { loadPlugin } = yield* Effect.promise(() => import("./plugin.ts"));
    for (const specifier of catalogue.plugins) {
      const game = (yield* loadPlugin(specifier, [], onFile)).find(
        ({ about }) => about.name === name,
      );
      if (game !== undefined) return inTerminal(game);
    }
    return yield* unusable(`no plugin has a game named ${name} any more`);
  });
}
