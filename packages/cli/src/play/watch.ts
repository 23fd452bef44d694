/** `--watch`: each save of the game's file or plugin moves the session to it, in a new log. */
import { bad, dim, type Game, type Input, isInput, isQuit, type Line, recap } from "@ludolog/core";
import { type Entrance, enterAgain, type Standing } from "@ludolog/core/live";
import * as Effect from "effect/Effect";
import * as ExecutionStrategy from "effect/ExecutionStrategy";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import { readGiven } from "../arguments/open-given.ts";
import { type Unusable, unusable } from "../exit.ts";
import { describeUnusable } from "../explain.ts";
import { filesOf, userSource } from "../files/user-source.ts";
import { fileWatcher, type Watcher } from "../files/watcher.ts";
import type { Catalogue } from "../games/catalogue.ts";
import { reloaded } from "../games/reload.ts";
import { nextLogName } from "../home/logs.ts";
import { createJournal, type LogJournal } from "../logs/journal.ts";
import type { Shell } from "../shell.ts";
import { playsFullScreen, type Seat, takeSeat } from "./live.ts";
import { type Moved, moveOver } from "./move-over.ts";

export interface Watched {
  /** What `-f` named. */
  readonly file: string | undefined;
  readonly catalogue: Catalogue;
  readonly turnLimit: number;
}

type Run<Value> = Effect.Effect<Value, Unusable, Shell | Scope.Scope>;

/** Starts watching, before any log is made. It fails if there is nothing to watch. */
export function startWatching(game: Game, { file, catalogue }: Watched): Run<Watcher> {
  return Effect.gen(function* () {
    const source = userSource(file === undefined ? undefined : yield* readGiven(game, file));
    const watcher = yield* fileWatcher;
    for (const { name } of source ? filesOf(source) : []) watcher.watch(name);
    yield* reloaded(catalogue, game.about.name, watcher.watch);
    if (watcher.isIdle()) {
      return yield* unusable(
        "--watch needs a file of your own, with -f, or a game from a --plugin",
      );
    }
    return watcher;
  });
}

export interface Ending {
  readonly last: Standing;
  readonly log: string;
}

export function playWatching(
  opening: {
    readonly entrance: Entrance;
    readonly journal: LogJournal;
    readonly news: readonly Line[];
  },
  watcher: Watcher,
  watched: Watched,
): Effect.Effect<Ending, Unusable, Shell> {
  return Effect.gen(function* () {
    let { entrance, journal, news } = opening;
    const seat = yield* takeSeat(entrance.session.game, watched.turnLimit);
    let logScope = yield* Scope.fork(yield* Effect.scope, ExecutionStrategy.sequential);
    for (;;) {
      if (news.length > 0) yield* seat.player.tell(news);
      const last = yield* seat.play(entrance, journal, watcher.saved);
      const ending = { last, log: journal.path };
      if (last.crash === undefined && last.session.awaited.type !== "line") return ending;
      if (last.crash) yield* seat.player.tell([WAITING]);

      const typedAhead: Input[] = [];
      const moved = yield* nextSoundVersion(seat, ending, typedAhead, watcher, watched);
      if (moved === undefined) return ending;
      const path = nextLogName(journal.path);
      yield* Scope.close(logScope, Exit.void);
      logScope = yield* Scope.fork(yield* Effect.scope, ExecutionStrategy.sequential);
      journal = yield* Scope.extend(createJournal(path, moved.log), logScope);
      entrance = { ...(yield* enterAgain(moved)), typedAhead };
      news = [...moved.news, ...(playsFullScreen(moved.session.game) ? [] : recap(moved.session))];
    }
  }).pipe(Effect.scoped);
}

const WAITING = dim("Waiting for a save that mends it. ! or Ctrl-C leaves.");

/** Waits for a save that can be played on. Nothing, if the player leaves first. */
function nextSoundVersion(
  { player }: Seat,
  { last: { session }, log }: Ending,
  typedAhead: Input[],
  watcher: Watcher,
  { file, catalogue, turnLimit }: Watched,
): Effect.Effect<Moved | undefined, Unusable, Shell> {
  const gamesFor = (name: string): Effect.Effect<{ game: Game; oldGame: Game }, Unusable> =>
    Effect.map(reloaded(catalogue, name, watcher.watch), (game) => ({
      game,
      oldGame: session.game,
    }));
  const attempt = moveOver({ log, file, gamesFor, turnLimit }).pipe(
    // A plugin may throw as it loads its file or makes its first state.
    Effect.catchAllDefect((thrown) => unusable(`the game can't start: ${thrown}`)),
    Effect.either,
  );
  return Effect.gen(function* () {
    for (;;) {
      const typed = yield* Effect.raceFirst(
        Effect.as(watcher.saved, undefined),
        player.next(session),
      );
      if (typed?.some(isLeaving)) return undefined;
      typedAhead.push(...(typed ?? []).filter((input) => typeof input === "string"));
      if (typed !== undefined) continue;
      yield* watcher.clear;
      const moved = yield* attempt;
      if (moved._tag === "Left") yield* player.tell([bad(describeUnusable(moved.left)), WAITING]);
      else if (moved.right.session.awaited.type !== "nothing") return moved.right;
      else yield* player.tell([...moved.right.news, bad("The game is over by then."), WAITING]);
    }
  });
}

function isLeaving(input: Input): boolean {
  return typeof input === "string" ? isQuit(input.trim()) : isInput("leave", input);
}
