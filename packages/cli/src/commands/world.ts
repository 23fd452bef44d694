import { getHeapStatistics } from "node:v8";
import {
  bad,
  counted,
  describeProblem,
  type Game,
  good,
  MemoryShell,
  newSession,
  type Problem,
} from "@ludolog/core";
import adventure, {
  checkWorld,
  loadWorld,
  type NoWalkthrough,
  walkthrough,
} from "@ludolog/games/adventure";
import * as Effect from "effect/Effect";
import { ExitStatus, orUnusable } from "../exit.ts";
import type { Task } from "../shell.ts";
import { print, remark } from "../terminal/output.ts";
import { readWorld } from "./read-world.ts";

export interface SolveOptions {
  readonly seed: number;
  readonly budget: number;
}

/** Half as much again as the most that was measured. */
const BYTES_A_STATE = 3000;
/** The limit of the heap includes its space for new objects, where nothing can stay. */
const SPARE_BYTES = 64 * 2 ** 20;

export function check(name: string): Task {
  return Effect.gen(function* () {
    const checked = checkWorld(yield* readWorld(name));
    const problems: readonly Problem[] = checked.isOk() ? checked.value : checked.error;
    const warnings = problems.length > 0 ? `, ${counted(problems.length, "warning")}` : "";
    const verdict = checked.isOk()
      ? good(`${name} has no faults${warnings}.`)
      : bad(`${name} has ${counted(problems.length, "fault")}.`);
    yield* print([...problems.map(describeProblem), verdict]);
    return checked.isOk() ? ExitStatus.done : ExitStatus.failed;
  });
}

export function solve(name: string, { seed, budget }: SolveOptions): Task {
  return Effect.gen(function* () {
    const world = yield* orUnusable(loadWorld(yield* readWorld(name)));
    const states = Math.min(budget, statesThatFit());
    const commands = walkthrough(world, seed, states);
    if (commands.isErr()) {
      yield* remark(bad(`${name}: ${whyNot(commands.error, { seed, budget }, states)}`));
      return ExitStatus.failed;
    }
    if (!wins(world, seed, commands.value)) {
      return yield* Effect.dieMessage("the walkthrough that was found does not win when played");
    }
    yield* print(commands.value);
    return ExitStatus.done;
  });
}

/** Node can't recover from a full heap, so a search must stop short of it. */
function statesThatFit(): number {
  const { heap_size_limit: limit, used_heap_size: used } = getHeapStatistics();
  return Math.max(Math.floor((limit - used - SPARE_BYTES) / BYTES_A_STATE), 1);
}

function whyNot(reason: NoWalkthrough, { seed, budget }: SolveOptions, states: number): string {
  switch (reason) {
    case "unwinnable":
      return "no win exists.";
    case "unwinnableWithSeed":
      return `no win exists with seed ${seed}. With another, the monsters may be kinder.`;
    case "unproved":
      return "no win was found. That is no proof, since rules may allow what the search didn't try.";
    case "outOfBudget": {
      const advice =
        states < budget
          ? "No more fit in memory: raise --max-old-space-size in NODE_OPTIONS."
          : "Try a larger --budget.";
      return `the search ran out of budget after the work of ${counted(states, "state")}. ${advice}`;
    }
  }
}

/** Types the commands into the same engine that `play` runs. */
function wins(content: unknown, seed: number, commands: readonly string[]): boolean {
  const game: Game = adventure;
  const shell = new MemoryShell();
  let session = newSession(game, seed, { content, options: { realtime: null } });
  let hasWon = false;
  for (const input of [{ type: "start" } as const, ...commands]) {
    const steps = shell.play(session, input).unwrapOr([]);
    session = steps.at(-1)?.session ?? session;
    hasWon = steps.some(({ events }) =>
      events.some((event) => "ending" in event && event.ending === "win"),
    );
  }
  return hasWon;
}
