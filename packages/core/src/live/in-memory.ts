import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { ok } from "neverthrow";
import { type Input, LEAVE } from "../engine/input.ts";
import type { MemoryShell } from "../engine/memory-shell.ts";
import type { Step } from "../engine/turn.ts";
import { NO_WATCHDOG } from "../engine/watchdog.ts";
import { turnLine } from "../log/format.ts";
import {
  Files,
  Journal,
  type LiveServices,
  Player,
  RecordStore,
  Time,
  TurnLimit,
} from "./services.ts";

/** Every session in memory has this id, which no real one is given. */
const SESSION_ID = "00000000-0000-0000-0000-000000000000";

/** For a platform that can't stop running code. */
export const noTurnLimit: TurnLimit["Type"] = {
  briefly: (turn) => void NO_WATCHDOG.repeat(turn),
  patiently: (work) => Effect.sync(() => ok(work())),
};

export interface InMemory {
  readonly services: Context.Context<LiveServices>;
  /** The lines that have been added to the log. */
  readonly logged: readonly string[];
  readonly shown: readonly Step[];
}

/** The services over a `MemoryShell`. Time stands still, and the player types `script` and leaves. */
export function inMemory(shell: MemoryShell, script: readonly Input[] = []): InMemory {
  const [logged, shown, inbox]: [string[], Step[], Input[]] = [[], [], [...script]];
  const services = Context.make(Player, {
    next: () => Effect.sync(() => [inbox.shift() ?? LEAVE]),
    show: (steps) => Effect.sync(() => void shown.push(...steps)),
    interject: (input) => Effect.sync(() => void inbox.unshift(input)),
  }).pipe(
    Context.add(Journal, {
      append: (turns, at) =>
        Effect.sync(() => void logged.push(...turns.map((turn) => turnLine(turn, at)))),
      // Memory dies with the process.
      ifKilled: () => Effect.void,
    }),
    Context.add(Files, { access: (request) => Effect.sync(() => shell.access(request)) }),
    Context.add(RecordStore, {
      entriesOf: (game) => Effect.sync(() => shell.entriesOf(game)),
      append: (game, entries) => Effect.sync(() => void shell.entriesOf(game).push(...entries)),
      claimSession: Effect.succeed(SESSION_ID),
      ownsSession: (id) => Effect.succeed(id === SESSION_ID),
    }),
    Context.add(Time, {
      now: Effect.sync(() => Date.parse(shell.today)),
      today: Effect.sync(() => shell.today),
      sleep: () => Effect.never,
    }),
    Context.add(TurnLimit, noTurnLimit),
  );
  return { services, logged, shown };
}
