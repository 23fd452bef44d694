import type { Settings, Source } from "@ludolog/core";
import * as Effect from "effect/Effect";
import { openGiven, readGiven } from "../../arguments/open-given.ts";
import type { Unusable } from "../../exit.ts";
import type { Catalogue } from "../../games/catalogue.ts";
import type { Shell } from "../../shell.ts";
import { remark } from "../../terminal/output.ts";

/** Reads and checks what `-f` names, with the settings of one of the sessions, and tells its warnings. */
export function readTodaysFile(
  name: string,
  gameName: string,
  settings: Settings,
  catalogue: Catalogue,
): Effect.Effect<Source, Unusable, Shell> {
  return Effect.gen(function* () {
    const game = yield* catalogue.find(gameName);
    const source = yield* readGiven(game, name);
    const { warnings } = yield* openGiven(game, { ...settings, file: source });
    yield* remark(...warnings);
    return source;
  });
}
