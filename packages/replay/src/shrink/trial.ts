import type { Watchdog } from "@ludolog/core";
import * as Hash from "effect/Hash";
import type { Move, PlayedMove, Position } from "../rerun/move.ts";
import { rerun } from "../rerun/rerun.ts";
import type { Trial } from "./minimise.ts";
import type { Symptom } from "./symptom.ts";

/** Tries lists of moves for one symptom. */
export class Trials {
  /** Whether a trial was given up on a guess, so that an input which stayed might not be needed. */
  hasGuessed = false;
  private readonly start: Position;
  private readonly symptom: Symptom;
  private readonly watchdog: Watchdog;
  /** Sessions are values, so a trial starts from where its list parts from the best one so far. */
  private best: PlayedMove[] = [];
  private movesPlayed = 0;
  private readonly failures = new Failures();

  constructor(start: Position, symptom: Symptom, watchdog: Watchdog) {
    this.start = start;
    this.symptom = symptom;
    this.watchdog = watchdog;
  }

  readonly run: Trial<Move> = (moves, unchanged) => {
    const course = this.movesPlayed > EXACT_MOVES ? this.failures.follow() : undefined;
    let [index, isShown] = [unchanged, false];
    const from = this.best[unchanged - 1] ?? this.start;
    const played = rerun(from, moves.slice(unchanged), this.watchdog, (latest) => {
      isShown = this.symptom.shows(latest);
      const isKnown = course?.joinsFailure(moves.length - index++, latest) ?? false;
      this.hasGuessed ||= isKnown && !isShown;
      return isShown || isKnown;
    });
    this.movesPlayed += played.length;
    // A move that hung was cut off before it could be looked at.
    const last = played.at(-1);
    if (!isShown && !(last?.steps.at(-1)?.crash && this.symptom.shows(last))) {
      course?.fail();
      return undefined;
    }
    this.best = this.best.slice(0, unchanged).concat(played);
    this.failures.forgetBefore(
      unchanged + played.length === moves.length ? moves.length - unchanged : 0,
    );
    return this.best.length;
  };
}

/** How many moves are played before trials may be given up early: about a second's worth. */
const EXACT_MOVES = 100_000;
/** How many moves in a row must go as they did in a failed trial. */
const ALIKE_IN_A_ROW = 24;

interface Course {
  joinsFailure(movesLeft: number, played: PlayedMove): boolean;
  fail(): void;
}

/**
 * Trying each input of a long session costs the square of its length. But most removals soon lead
 * to the same events as an earlier one did, and so very likely to the same end.
 */
class Failures {
  /** By the number of moves that were left: the recent events of each trial that then failed. */
  private readonly seen: Set<number>[] = [];

  follow(): Course {
    const recent: string[] = [];
    const passed: [number, number][] = [];
    return {
      joinsFailure: (movesLeft, { steps }) => {
        recent.push(JSON.stringify(steps.map(({ events }) => events)));
        if (recent.length < ALIKE_IN_A_ROW || movesLeft % CHECK_EVERY !== 0) return false;
        const key = Hash.string(recent.slice(-ALIKE_IN_A_ROW).join());
        passed.push([movesLeft, key]);
        return this.seen[movesLeft]?.has(key) ?? false;
      },
      fail: () => {
        for (const [movesLeft, key] of passed) {
          this.seen[movesLeft] = (this.seen[movesLeft] ?? new Set()).add(key);
        }
      },
    };
  }

  /** Only what was learnt of the last `movesLeft` moves still holds once the list has changed. */
  forgetBefore(movesLeft: number): void {
    this.seen.length = Math.min(this.seen.length, movesLeft);
  }
}

const CHECK_EVERY = 8;
