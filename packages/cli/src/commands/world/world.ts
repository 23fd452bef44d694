import { dirname } from "node:path";
import { getHeapStatistics } from "node:v8";
import {
  bad,
  counted,
  describeProblem,
  good,
  newSession,
  type Problem,
  type Session,
} from "@ludolog/core";
import adventure from "@ludolog/games/adventure";
import {
  checkWorld,
  endingNamed,
  loadWorld,
  messagesAsYaml,
  solveSession,
  type Target,
  whyUnsolved,
} from "@ludolog/games/adventure/tools";
import { TURN_LIMIT } from "@ludolog/replay/arguments";
import * as Effect from "effect/Effect";
import { ExitStatus, orUnusable, type Unusable, unusable } from "../../exit.ts";
import { readPicture } from "../../files/read-picture.ts";
import { foldLogFile, openLogFile } from "../../logs/log-file.ts";
import { carryLog } from "../../play/carry-log.ts";
import type { Shell, Task } from "../../shell.ts";
import { print, remark } from "../../terminal/output.ts";
import { readWorld } from "./read-world.ts";

export interface SolveOptions extends Target {
  readonly seed: number;
  readonly budget: number;
  readonly from?: string;
}

/** Half as much again as the most that was measured. */
const BYTES_A_STATE = 3000;
/** The limit of the heap includes its space for new objects, where nothing can stay. */
const SPARE_BYTES = 64 * 2 ** 20;

export function check(name: string): Task {
  return Effect.gen(function* () {
    const checked = checkWorld(yield* readWorld(name), (picture) =>
      readPicture(dirname(name), picture).match(
        () => undefined,
        (fault) => fault,
      ),
    );
    const problems: readonly Problem[] = checked.isOk() ? checked.value : checked.error;
    const warnings = problems.length > 0 ? `, ${counted(problems.length, "warning")}` : "";
    const verdict = checked.isOk()
      ? good(`${name} has no faults${warnings}.`)
      : bad(`${name} has ${counted(problems.length, "fault")}.`);
    yield* print([...problems.map(describeProblem), verdict]);
    return checked.isOk() ? ExitStatus.done : ExitStatus.failed;
  });
}

export const messages = (): Task => Effect.as(print([messagesAsYaml().trimEnd()]), ExitStatus.done);

export function solve(name: string, { seed, budget, from, ending, fullScore }: SolveOptions): Task {
  return Effect.gen(function* () {
    const file = yield* readWorld(name);
    const content = yield* orUnusable(loadWorld(file));
    const target = {
      fullScore,
      ending:
        ending === undefined
          ? ending
          : yield* orUnusable(
              endingNamed(content, ending).mapErr((message) => ({ file: name, message })),
            ),
    };
    const session =
      from === undefined
        ? newSession(adventure, seed, { content, options: { realtime: null } })
        : yield* lastPosition(from, name, file.text);
    const states = Math.min(budget, statesThatFit());
    const commands = solveSession(session, states, target);
    if (commands.isErr()) {
      const advice = commands.error === "outOfBudget" ? ` ${forMoreStates(states, budget)}` : "";
      const place = from === undefined ? name : `${name}, after ${from}`;
      yield* remark(
        bad(`${place}: ${whyUnsolved(commands.error, session.seed, states, target)}${advice}`),
      );
      return ExitStatus.failed;
    }
    if (commands.value.length === 0) yield* remark("The game is already won.");
    else yield* print(commands.value);
    return ExitStatus.done;
  });
}

/** If the log was played on another version of the world, its inputs are played again on this one. */
function lastPosition(
  log: string,
  name: string,
  text: string,
): Effect.Effect<Session, Unusable, Shell> {
  return Effect.gen(function* () {
    const { game, file } = (yield* Effect.scoped(openLogFile(log))).header;
    if (game !== adventure.about.name) {
      return yield* unusable({ file: log, message: `this is a log of ${game}, not of adventure` });
    }
    const isSameWorld =
      file && ("text" in file ? file.text === text : "builtIn" in file && file.builtIn === name);
    if (isSameWorld) return (yield* foldLogFile(log, [adventure])).session;
    const { session, news } = yield* carryLog({
      log,
      file: name,
      gamesFor: () => Effect.succeed({ game: adventure, oldGame: adventure }),
      turnLimit: TURN_LIMIT.default,
    });
    yield* remark(`${name} isn't the world as ${log} has it.`, ...news);
    return session;
  });
}

/** Node can't recover from a full heap, so a search must stop short of it. */
function statesThatFit(): number {
  const { heap_size_limit: limit, used_heap_size: used } = getHeapStatistics();
  return Math.max(Math.floor((limit - used - SPARE_BYTES) / BYTES_A_STATE), 1);
}

const forMoreStates = (states: number, budget: number): string =>
  states < budget
    ? "No more fit in memory: raise --max-old-space-size in NODE_OPTIONS."
    : "Try a larger --budget.";
