import { DEFAULT_TURN_LIMIT, type Game, LEAVE } from "@ludolog/core";
import {
  type Entrance,
  type Files,
  Journal,
  Player,
  playLive,
  type RecordStore,
  type ShellFailure,
  type Standing,
  type Time,
  TurnLimit,
} from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import type * as Scope from "effect/Scope";
import type { LogJournal } from "../logs/journal.ts";
import { canFillScreen, isInteractive, type Output, remark } from "../terminal/output.ts";
import { onStopSignal } from "../terminal/signals.ts";
import { pipedPlayer } from "./piped-player.ts";
import type { LocalPlayer } from "./player.ts";
import { turnLimit } from "./turn-limit.ts";

/** Runs the live loop with the player at this process's terminal or pipe. */
export function playHere(
  entrance: Entrance,
  journal: LogJournal,
  seconds = DEFAULT_TURN_LIMIT,
): Effect.Effect<Standing, ShellFailure, Output | Files | RecordStore | Time> {
  return Effect.gen(function* () {
    const player = yield* playerFor(entrance.session.game);
    const signals = yield* onStopSignal(player.interject(LEAVE));
    return yield* playLive(entrance).pipe(
      Effect.provideService(Player, player),
      Effect.provideService(Journal, journal),
      Effect.provideService(TurnLimit, turnLimit(seconds, player, signals)),
    );
  }).pipe(
    Effect.scoped,
    // A game can still throw outside a turn, in drawing a window of an unusual size.
    Effect.tapDefect(() => remark(`The log is ${journal.path}.`)),
  );
}

export function playsFullScreen(game: Game): boolean {
  return game.screen !== undefined && canFillScreen();
}

/** The terminal's front ends are loaded only for a terminal. */
function playerFor(game: Game): Effect.Effect<LocalPlayer, never, Output | Scope.Scope> {
  if (!isInteractive()) return pipedPlayer;
  return playsFullScreen(game)
    ? Effect.flatMap(
        Effect.promise(() => import("./screen-player.ts")),
        ({ screenPlayer }) => screenPlayer,
      )
    : Effect.flatMap(
        Effect.promise(() => import("./line-player.ts")),
        ({ linePlayer }) => linePlayer,
      );
}
