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

function playing(
  { ended, won, lost }: HangmanState,
  { number, word, shown, guesses, misses }: Round,
  unavailable: string,
  missesLeft: number,
): HangmanState {
  return {
    round: { number, word, shown, guesses, misses, unavailable, missesLeft },
    ended,
    won,
    lost,
  };
}

export function evolve(state: HangmanState, event: HangmanEvent): HangmanState {
  const { round } = state;
  const { unavailable, missesLeft } = round;
  switch (event.type) {
    case "WordChosen":
      return playing(state, newRound(event.number, event.word), "", event.missesLeft);
    case "LetterRevealed":
      return playing(state, withHit(round, event.letter, event.places), unavailable, missesLeft);
    case "LetterUsedUp":
      return playing(state, round, unavailable + event.letter, missesLeft);
    case "LetterMissed":
      return playing(
        state,
        withMiss(round, event.letter),
        unavailable + event.letter,
        event.missesLeft,
      );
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
