import * as List from "effect/List";
import { newRound, type Round, withHit, withMiss } from "../letters/round.ts";
import type { HangmanEvent } from "./events.ts";

export interface HangmanRound extends Round {
  readonly unavailable: string;
  readonly missesLeft: number;
}

export interface HangmanState {
  readonly round: HangmanRound;
  /** The latest first. */
  readonly ended: List.List<HangmanRound>;
  readonly won: number;
  readonly lost: number;
}

export const initial = (): HangmanState => ({
  round: { ...newRound(0, ""), unavailable: "", missesLeft: 0 },
  ended: List.empty(),
  won: 0,
  lost: 0,
});

export function evolve(state: HangmanState, event: HangmanEvent): HangmanState {
  const { round } = state;
  const amend = (change: Partial<HangmanRound>): HangmanState => ({
    ...state,
    round: { ...round, ...change },
  });
  switch (event.type) {
    case "WordChosen":
      return amend({
        ...newRound(event.number, event.word),
        unavailable: "",
        missesLeft: event.missesLeft,
      });
    case "LetterRevealed":
      return amend(withHit(round, event.letter, event.places));
    case "LetterUsedUp":
      return amend({ unavailable: round.unavailable + event.letter });
    case "LetterMissed":
      return amend({
        ...withMiss(round, event.letter),
        unavailable: round.unavailable + event.letter,
        missesLeft: event.missesLeft,
      });
    case "WordWon":
      return { ...state, ended: List.cons(round, state.ended), won: state.won + 1 };
    case "WordLost":
      return { ...state, ended: List.cons(round, state.ended), lost: state.lost + 1 };
    case "GuessRefused":
    case "WordPeeked":
    case "LetterHinted":
      return state;
  }
}
