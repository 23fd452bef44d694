import {
  bad,
  counted,
  describeProblem,
  findSource,
  type Game,
  good,
  MemoryShell,
  newSession,
  type Problem,
} from "@ludolog/core";
import adventure, {
  checkWorld,
  loadWorld,
  mapOf,
  type NoWalkthrough,
  type WorldFile,
  walkthrough,
  worldFile,
} from "@ludolog/games/adventure";
import * as Effect from "effect/Effect";
import { ExitStatus, orUnusable, type Unusable } from "../exit.ts";
import { diskReader } from "../files/read-text.ts";
import type { Task } from "../shell.ts";
import { print, remark } from "../terminal/output.ts";
import { deliver } from "./deliver.ts";

export interface SolveOptions {
  readonly seed: number;
  readonly budget: number;
}

function read(name: string): Effect.Effect<WorldFile, Unusable> {
  return orUnusable(findSource(worldFile, name, diskReader())).pipe(
    Effect.map((source) =>
      "text" in source ? source : { name, text: worldFile.builtIn[name] ?? "" },
    ),
  );
}

export function check(name: string): Task {
  return Effect.gen(function* () {
    const checked = checkWorld(yield* read(name));
    const problems: readonly Problem[] = checked.isOk() ? checked.value : checked.error;
    const warnings = problems.length > 0 ? `, ${counted(problems.length, "warning")}` : "";
    const verdict = checked.isOk()
      ? good(`${name} has no faults${warnings}.`)
      : bad(`${name} has ${counted(problems.length, "fault")}.`);
    yield* print([...problems.map(describeProblem), verdict]);
    return checked.isOk() ? ExitStatus.done : ExitStatus.failed;
  });
}

export function map(name: string): Task {
  return Effect.gen(function* () {
    const world = yield* orUnusable(loadWorld(yield* read(name)));
    yield* deliver(mapOf(world), undefined);
    return ExitStatus.done;
  });
}

export function solve(name: string, { seed, budget }: SolveOptions): Task {
  return Effect.gen(function* () {
    const world = yield* orUnusable(loadWorld(yield* read(name)));
    const commands = walkthrough(world, seed, budget);
    if (commands.isErr()) {
      yield* remark(bad(`${name}: ${whyNot(commands.error, budget)}`));
      return ExitStatus.failed;
    }
    if (!wins(world, seed, commands.value)) {
      return yield* Effect.dieMessage("the walkthrough that was found does not win when played");
    }
    yield* print(commands.value);
    return ExitStatus.done;
  });
}

function whyNot(reason: NoWalkthrough, budget: number): string {
  switch (reason) {
    case "unwinnable":
      return "no win exists.";
    case "outOfBudget":
      return `the search ran out of budget after ${counted(budget, "state")}. Try a larger --budget.`;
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
