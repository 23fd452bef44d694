import { newRound, type Round, withHit, withMiss } from "../letters/round.ts";
import { newTally, type Tally, withRoundEnded } from "../letters/tally.ts";
import type { ClassicEvent } from "./events.ts";

export interface ClassicRound extends Round {
  readonly losingPieces: number;
  readonly wrongWords: readonly string[];
}

/** The gallows has a piece for each wrong letter and each wrong word. */
export function piecesDrawn({ misses, wrongWords }: ClassicRound): number {
  return misses.length + wrongWords.length;
}

export type ClassicState = Tally<ClassicRound>;

export const initial = (): ClassicState =>
  newTally<ClassicRound>({ ...newRound(0, ""), losingPieces: 0, wrongWords: [] });

export function evolve(state: ClassicState, event: ClassicEvent): ClassicState {
  const { round } = state;
  const amend = (change: Partial<ClassicRound>): ClassicState => ({
    ...state,
    round: { ...round, ...change },
  });
  switch (event.type) {
    case "WordChosen":
      return amend({
        ...newRound(event.number, event.word),
        losingPieces: event.losingPieces,
        wrongWords: [],
      });
    case "LetterRevealed":
      return amend(withHit(round, event.letter, event.places));
    case "LetterMissed":
      return amend(withMiss(round, event.letter));
    case "WordGuessed":
      return amend({ shown: event.word });
    case "WordMissed":
      return amend({ wrongWords: [...round.wrongWords, event.guess] });
    case "WordWon":
      return withRoundEnded(state, "won");
    case "WordLost":
      return withRoundEnded(state, "lost");
    case "LetterRepeated":
    case "WordRuledOut":
    case "GuessRefused":
    case "WordPeeked":
    case "LetterHinted":
      return state;
  }
}
