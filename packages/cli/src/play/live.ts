import { DEFAULT_TURN_LIMIT, type Game, LEAVE, type Line } from "@ludolog/core";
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

type Played = Effect.Effect<Standing, ShellFailure, Output | Files | RecordStore | Time>;

/** The player at this process's terminal or pipe, who may sit through several sessions. */
export interface Seat {
  readonly player: LocalPlayer;
  play(entrance: Entrance, journal: LogJournal, pause?: Effect.Effect<void>): Played;
}

export function takeSeat(
  game: Game,
  seconds = DEFAULT_TURN_LIMIT,
): Effect.Effect<Seat, never, Output | Scope.Scope> {
  return Effect.gen(function* () {
    const player = yield* playerFor(game);
    const limit = turnLimit(seconds, player, yield* onStopSignal(player.interject(LEAVE)));
    return {
      player,
      play: (entrance, journal, pause) =>
        playLive(entrance, pause).pipe(
          Effect.provideService(Player, player),
          Effect.provideService(Journal, journal),
          Effect.provideService(TurnLimit, limit),
        ),
    };
  });
}

/** Plays one session, and gives the terminal back. */
export function playHere(
  entrance: Entrance,
  journal: LogJournal,
  seconds?: number,
  news: readonly Line[] = [],
): Played {
  return takeSeat(entrance.session.game, seconds).pipe(
    Effect.tap(({ player }) => (news.length > 0 ? player.tell(news) : Effect.void)),
    Effect.flatMap((seat) => seat.play(entrance, journal)),
    Effect.scoped,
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
