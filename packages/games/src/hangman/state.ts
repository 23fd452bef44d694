import { newRound, type Round, withHit, withMiss } from "../letters/round.ts";
import { newTally, type Tally, withRoundEnded } from "../letters/tally.ts";
import type { HangmanEvent } from "./events.ts";

export interface HangmanRound extends Round {
  readonly unavailable: string;
  readonly missesLeft: number;
}

export type HangmanState = Tally<HangmanRound>;

export const initial = (): HangmanState =>
  newTally({ ...newRound(0, ""), unavailable: "", missesLeft: 0 });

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
      return withRoundEnded(state, "won");
    case "WordLost":
      return withRoundEnded(state, "lost");
    case "GuessRefused":
    case "WordPeeked":
    case "LetterHinted":
      return state;
  }
}
