import type { Tooling } from "@ludolog/replay";
import * as Effect from "effect/Effect";
import { explain } from "../explain.ts";
import { watchdogFor } from "../watchdog.ts";
import type { Catalogue } from "./catalogue.ts";

export function toolingOf(catalogue: Catalogue, turnLimit: number): Effect.Effect<Tooling> {
  return Effect.map(catalogue.all, (games) => ({
    games,
    watchdog: watchdogFor(turnLimit),
    explain,
  }));
}
