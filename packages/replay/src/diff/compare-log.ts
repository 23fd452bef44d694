/** Plays one log again, beside what it was. */
import {
  describeProblem,
  FIXED_DATE,
  findGame,
  type Game,
  type LogText,
  openSession,
  type Problem,
  type Session,
  type Source,
  StoredTurns,
  type TurnLimit,
  upgradeOptions,
} from "@ludolog/core";
import { err, ok, type Result, safeTry } from "neverthrow";
import { HALTS } from "../rerun/describe-carried.ts";
import { type OldMove, oldMovesOf } from "../rerun/old-moves.ts";
import { playAgain } from "../rerun/play-again.ts";
import { type Ending, endingAfter, UNFINISHED } from "./ending.ts";
import { changeIn, type Found, rewordingIn } from "./first-difference.ts";
import { OldHints } from "./old-hints.ts";
import { Past } from "./past.ts";

export interface Sides {
  readonly oldGames: readonly Game[];
  readonly games: readonly Game[];
  /** In place of each log's own file. */
  readonly source: Source | undefined;
  readonly limit: TurnLimit;
}

export interface Compared {
  readonly change: Found | undefined;
  readonly rewording: Found | undefined;
  /** Nothing, where the game no longer folds the old events as it did. */
  readonly before: Ending | undefined;
  readonly now: Ending;
  /** Why some of it wasn't compared. */
  readonly doubt: string | undefined;
}

export function compareLog(text: LogText, sides: Sides): Result<Compared, Problem> {
  return safeTry(function* () {
    const old = yield* StoredTurns.open(text);
    const { header } = old;
    const game = yield* findGame(sides.games, header.game);
    const oldGame = yield* findGame(sides.oldGames, header.game);
    const past = new Past();
    const { moves } = yield* oldMovesOf(old, oldGame, undefined, (stored, told) =>
      past.add(stored, told),
    );
    if (moves.length === 0) return err({ message: "it has no turns" });
    const options = yield* upgradeOptions(game, header.options, header.rules).mapErr((message) => ({
      message,
    }));
    const hints = new OldHints(game);
    const opened = yield* openSession(hints.game, {
      seed: header.seed,
      options,
      file: sides.source ?? header.file,
    }).mapErr((problems) => ({ message: problems.map(describeProblem).join("; ") }));
    return ok(compareMoves(moves, past, opened, hints, sides.limit));
  });
}

function compareMoves(
  moves: readonly OldMove[],
  past: Past,
  opened: Session,
  hints: OldHints,
  limit: TurnLimit,
): Compared {
  let change: Found | undefined;
  let rewording: Found | undefined;
  let now = UNFINISHED;
  const { played, halt } = playAgain(moves, {
    opened,
    limit,
    desk: { entries: [], today: FIXED_DATE, sessionId: "" },
    onMove: (move) => hints.follow(past.of(move)),
    onPlayed(move, steps) {
      change ??= changeIn(opened.game, move, past.of(move), steps);
      if (change === undefined) rewording ??= rewordingIn(move, past.of(move), steps);
      now = steps.reduce(endingAfter, now);
    },
  });
  const before = past.ending;
  const doubts = [
    halt && played < moves.length && `compared up to turn ${moves[played]?.turn}: ${HALTS[halt]}`,
    before === undefined &&
      "its events no longer fit the game, so its replies weren't compared. Give the old plugin with --before",
  ];
  return {
    change,
    rewording,
    before,
    now,
    doubt: change ? undefined : doubts.find(Boolean) || undefined,
  };
}
