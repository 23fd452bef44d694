import { newRound, type Round, withHit, withMiss } from "../letters/round.ts";
import { newTally, type Tally, withRoundEnded } from "../letters/tally.ts";
import type { ClassicEvent } from "./events.ts";

/** The gallows has a piece for each of the round's misses. */
export interface ClassicRound extends Round {
  readonly losingPieces: number;
}

export type ClassicState = Tally<ClassicRound>;

export const initial = (): ClassicState => newTally({ ...newRound(0, ""), losingPieces: 0 });

export function evolve(state: ClassicState, event: ClassicEvent): ClassicState {
  const { round } = state;
  const amend = (change: Partial<ClassicRound>): ClassicState => ({
    ...state,
    round: { ...round, ...change },
  });
  switch (event.type) {
    case "WordChosen":
      return amend({ ...newRound(event.number, event.word), losingPieces: event.losingPieces });
    case "LetterRevealed":
      return amend(withHit(round, event.letter, event.places));
    case "LetterMissed":
      return amend(withMiss(round, event.letter));
    case "WordWon":
      return withRoundEnded(state, "won");
    case "WordLost":
      return withRoundEnded(state, "lost");
    case "LetterRepeated":
    case "GuessRefused":
    case "WordPeeked":
    case "LetterHinted":
      return state;
  }
}
