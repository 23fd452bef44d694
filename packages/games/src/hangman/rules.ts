import type { Context } from "@ludolog/core";
import { hintLetter } from "../letters/hint.ts";
import { asLetter, hiddenPlaces, isSolved, withHit } from "../letters/round.ts";
import { dealWord } from "../words/deal.ts";
import type { WordList } from "../words/word-list.ts";
import type { HangmanEvent } from "./events.ts";
import type { HangmanState } from "./state.ts";

export type HangmanOptions = {
  readonly guesses: number;
  readonly names: boolean;
  readonly revealAll: boolean;
};

type HangmanContext = Context<WordList, HangmanOptions>;

export function chooseWord({ round }: HangmanState, context: HangmanContext): HangmanEvent[] {
  const number = round.number + 1;
  const word = dealWord(context.content.words, number, context.chance);
  return [{ type: "WordChosen", number, word, missesLeft: context.options.guesses }];
}

export function decide(
  guess: string,
  state: HangmanState,
  context: HangmanContext,
): HangmanEvent[] {
  const letter = asLetter(guess);
  if (letter === undefined) {
    return [{ type: "GuessRefused", guess, reason: guess === "" ? "empty" : "notALetter" }];
  }
  if (state.round.unavailable.includes(letter)) {
    return [{ type: "GuessRefused", guess: letter, reason: "unavailable" }];
  }
  const hidden = hiddenPlaces(state.round, letter);
  return hidden.length > 0 ? hit(letter, hidden, state, context) : miss(letter, state, context);
}

function hit(
  letter: string,
  hidden: readonly number[],
  state: HangmanState,
  context: HangmanContext,
): HangmanEvent[] {
  const { revealAll } = context.options;
  const places = revealAll ? hidden : hidden.slice(0, 1);
  const events: HangmanEvent[] = [{ type: "LetterRevealed", letter, places }];
  if (revealAll) events.push({ type: "LetterUsedUp", letter });
  if (!isSolved(withHit(state.round, letter, places))) return events;
  return [...events, { type: "WordWon", word: state.round.word }, ...chooseWord(state, context)];
}

function miss(letter: string, state: HangmanState, context: HangmanContext): HangmanEvent[] {
  const { word, shown, missesLeft } = state.round;
  const missed: HangmanEvent = {
    type: "LetterMissed",
    letter,
    missesLeft: Math.max(missesLeft - 1, 0),
    foundBefore: shown.includes(letter),
  };
  if (missesLeft > 0) return [missed];
  return [missed, { type: "WordLost", word }, ...chooseWord(state, context)];
}

export function hint({ round }: HangmanState, context: HangmanContext): HangmanEvent[] {
  return [hintLetter(context.content.words, round, context.options.revealAll ? "all" : "first")];
}
