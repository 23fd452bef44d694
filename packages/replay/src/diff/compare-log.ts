/** Plays one log again, beside what it was. */
import {
  crashIn,
  describeProblem,
  FIXED_DATE,
  findGame,
  type Game,
  type GameEvent,
  type LogText,
  openSession,
  type Problem,
  phaseOf,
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
import type { Outcome } from "./diff.ts";
import { changeIn, type Found, rewordingIn } from "./first-difference.ts";
import { OldHints } from "./old-hints.ts";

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
  /** Nothing, where the old events no longer fit the game. */
  readonly before: Outcome | undefined;
  readonly now: Outcome;
  /** Why some of it wasn't compared. */
  readonly doubt: string | undefined;
}

export function compareLog(text: LogText, sides: Sides): Result<Compared, Problem> {
  return safeTry(function* () {
    const old = yield* StoredTurns.open(text);
    const { header } = old;
    const game = yield* findGame(sides.games, header.game);
    const { moves } = yield* oldMovesOf(old, yield* findGame(sides.oldGames, header.game));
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
    return ok(compareMoves(moves, opened, hints, sides.limit));
  });
}

function compareMoves(
  moves: readonly OldMove[],
  opened: Session,
  hints: OldHints,
  limit: TurnLimit,
): Compared {
  let change: Found | undefined;
  let rewording: Found | undefined;
  let now: Outcome = "unfinished";
  const { played, halt } = playAgain(moves, {
    opened,
    limit,
    desk: { entries: [], today: FIXED_DATE, sessionId: "" },
    onMove: (move) => hints.follow(move),
    onPlayed(move, steps) {
      change ??= changeIn(opened.game, move, steps);
      if (change === undefined) rewording ??= rewordingIn(move, steps);
      for (const { events, session } of steps) now = outcomeAfter(now, move, events, session);
    },
  });
  let before: Outcome | undefined = "unfinished";
  for (const move of moves)
    before = before && move.session && outcomeAfter(before, move, move.events, move.session);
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

function outcomeAfter(
  sofar: Outcome,
  { input }: OldMove,
  events: readonly GameEvent[],
  session: Session,
): Outcome {
  if (sofar === "won") return sofar;
  if (crashIn(events) !== undefined) return "crashed";
  const isLeaving = typeof input !== "string" || events[0]?.type === "session.Left";
  if (sofar === "crashed" && isLeaving) return sofar;
  const isOver = ["finished", "ended"].includes(phaseOf(session));
  return session.game.survey?.ending?.(session.state) ?? (isOver ? "finished" : "unfinished");
}
