import {
  awaited,
  dim,
  type Game,
  type Header,
  type Input,
  type Session,
  type Step,
  takeAwaited,
  takeOutcome,
} from "@ludolog/core";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import { commandHint } from "../command-hint.ts";
import { ExitStatus, type Unusable } from "../exit.ts";
import type { Journal } from "../logs/journal.ts";
import type { Shell } from "../shell.ts";
import { canFillScreen, isInteractive, type Output, remark } from "../terminal/output.ts";
import { onStopSignal } from "../terminal/signals.ts";
import { pipedPlayer } from "./piped-player.ts";
import { LEAVE, type Player } from "./player.ts";
import { performerFor } from "./requests.ts";

const TICK: Input = { type: "tick" };

export interface Sitting {
  readonly header: Header;
  readonly session: Session;
  readonly journal: Journal;
  /** The start, or a resume. */
  readonly first: Input;
}

/** Plays live until the player leaves, or the game finishes or throws. Gives the last step. */
export function conduct(sitting: Sitting): Effect.Effect<Step, Unusable, Shell> {
  return Effect.gen(function* () {
    const { header, journal, session } = sitting;
    const perform = yield* performerFor(session.game, header);
    const player = yield* playerFor(session.game);
    yield* onStopSignal(player.interject(LEAVE));

    const first = takeAwaited(session, sitting.first);
    // That turn has tried the game's clock, so a fault in it is logged and not thrown here.
    if (first.crash === undefined) yield* keepTime(session, player);
    for (let step = first; ; ) {
      yield* journal.append(step);
      yield* player.show(step);
      const { session: now, request, crash } = step;
      if (request) step = takeOutcome(now, yield* perform(request));
      else if (crash || awaited(now) !== "line") return step;
      else step = takeAwaited(now, yield* nextInput(player, now));
    }
  }).pipe(
    Effect.scoped,
    // A game can still throw outside a turn, in drawing a window of an unusual size.
    Effect.tapDefect(() => remark(`The log is ${sitting.journal.path}.`)),
  );
}

/** The clock stands still while the player names a file. */
function nextInput(player: Player, session: Session): Effect.Effect<Input, Unusable> {
  return Effect.flatMap(player.next(session), (input) =>
    input === TICK && session.save !== undefined
      ? nextInput(player, session)
      : Effect.succeed(input),
  );
}

export function playsFullScreen(game: Game): boolean {
  return game.screen !== undefined && canFillScreen();
}

/** The terminal's front ends are loaded only for a terminal. */
function playerFor(game: Game): Effect.Effect<Player, never, Output | Scope.Scope> {
  if (!isInteractive()) return pipedPlayer;
  return !playsFullScreen(game)
    ? Effect.flatMap(
        Effect.promise(() => import("./line-player.ts")),
        ({ linePlayer }) => linePlayer,
      )
    : Effect.flatMap(
        Effect.promise(() => import("./screen-player.ts")),
        ({ screenPlayer }) => screenPlayer,
      );
}

function keepTime(
  { game, context }: Session,
  player: Player,
): Effect.Effect<unknown, never, Scope.Scope> {
  const seconds = game.clock?.seconds(context.options) ?? null;
  if (seconds === null) return Effect.void;
  return player
    .interject(TICK)
    .pipe(Effect.delay(seconds * 1000), Effect.forever, Effect.forkScoped);
}

/** Tells the player where the log is and what it is good for. */
export function signOff(
  { crash, session }: Step,
  path: string,
  plugins: readonly string[],
): Effect.Effect<ExitStatus, never, Output> {
  const hint = (verb: string): string => commandHint([verb, path], plugins);
  if (crash !== undefined) {
    return remark(
      `The log is ${path}. Attach it to a bug report; this shows the fault:`,
      `  ${hint("verify")}`,
    ).pipe(Effect.as(ExitStatus.failed));
  }
  const advice =
    awaited(session) === "nothing"
      ? `To see it again: ${hint("replay")}`
      : `To go on: ${hint("resume")}`;
  return Effect.as(remark(dim(advice)), ExitStatus.done);
}
