import { loadWorld, mapOf } from "@ludolog/games/adventure";
import * as Effect from "effect/Effect";
import { ExitStatus, orUnusable } from "../exit.ts";
import type { Task } from "../shell.ts";
import { deliver } from "./deliver.ts";
import { readWorld } from "./read-world.ts";

export function map(name: string): Task {
  return Effect.gen(function* () {
    const world = yield* orUnusable(loadWorld(yield* readWorld(name)));
    yield* deliver(mapOf(world), undefined);
    return ExitStatus.done;
  });
}
