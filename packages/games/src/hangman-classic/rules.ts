import type { Context } from "@ludolog/core";
import { hintLetter } from "../letters/hint.ts";
import { asLetter, hiddenPlaces, isSolved, withHit } from "../letters/round.ts";
import { dealWord } from "../words/deal.ts";
import type { WordList } from "../words/word-list.ts";
import type { ClassicEvent } from "./events.ts";
import type { ClassicState } from "./state.ts";

export type ClassicOptions = {
  readonly pieces: number;
  readonly names: boolean;
};

type ClassicContext = Context<WordList, ClassicOptions>;

export function chooseWord({ round }: ClassicState, context: ClassicContext): ClassicEvent[] {
  const number = round.number + 1;
  const word = dealWord(context.content.words, number, context.chance);
  return [{ type: "WordChosen", number, word, losingPieces: context.options.pieces }];
}

export function decide(line: string, state: ClassicState, context: ClassicContext): ClassicEvent[] {
  const { round } = state;
  const letter = asLetter(line);
  if (letter === undefined) return [{ type: "GuessRefused" }];
  if (round.guesses.includes(letter)) return [{ type: "LetterRepeated", letter }];

  const { word } = round;
  const places = hiddenPlaces(round, letter);
  if (places.length > 0) {
    const revealed: ClassicEvent = { type: "LetterRevealed", letter, places };
    if (!isSolved(withHit(round, letter, places))) return [revealed];
    return [revealed, { type: "WordWon", word }, ...chooseWord(state, context)];
  }

  const missed: ClassicEvent = { type: "LetterMissed", letter };
  const pieces = round.misses.length + 1;
  if (pieces < round.losingPieces) return [missed];
  return [missed, { type: "WordLost", word, pieces }, ...chooseWord(state, context)];
}

export function hint({ round }: ClassicState, { content }: ClassicContext): ClassicEvent[] {
  return [hintLetter(content.words, round, "all")];
}
