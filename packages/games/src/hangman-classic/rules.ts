import type { Context } from "@ludolog/core";
import { commandMeant } from "../command-words.ts";
import { fits, hintLetter } from "../letters/hint.ts";
import { asLetter, hiddenPlaces, isSolved, withHit } from "../letters/round.ts";
import { dealWord } from "../words/deal.ts";
import { isLetters } from "../words/entries.ts";
import type { WordList } from "../words/word-list.ts";
import type { ClassicEvent } from "./events.ts";
import { type ClassicRound, type ClassicState, piecesDrawn } from "./state.ts";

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

export function interpret(line: string, { round }: ClassicState): string[] {
  const command = commandMeant(line);
  return [command === undefined || mayBeTheWord(line.toLowerCase(), round) ? line : command];
}

export function decide(line: string, state: ClassicState, context: ClassicContext): ClassicEvent[] {
  const letter = asLetter(line);
  if (letter !== undefined) return guessLetter(letter, state, context);
  return isLetters(line)
    ? guessWord(line.toLowerCase(), state, context)
    : [{ type: "GuessRefused" }];
}

function guessLetter(letter: string, state: ClassicState, context: ClassicContext): ClassicEvent[] {
  const { round } = state;
  if (round.guesses.includes(letter)) return [{ type: "LetterRepeated", letter }];
  const places = hiddenPlaces(round, letter);
  if (places.length === 0)
    return [{ type: "LetterMissed", letter }, ...loseIfHanged(state, context)];
  const revealed: ClassicEvent = { type: "LetterRevealed", letter, places };
  return isSolved(withHit(round, letter, places)) ? [revealed, ...win(state, context)] : [revealed];
}

/** A wrong word costs a piece, or guessing words would be free. One that can't be right is a slip. */
function guessWord(guess: string, state: ClassicState, context: ClassicContext): ClassicEvent[] {
  const { word } = state.round;
  if (guess === word) return [{ type: "WordGuessed", word }, ...win(state, context)];
  if (!mayBeTheWord(guess, state.round)) return [{ type: "WordRuledOut" }];
  return [{ type: "WordMissed", guess }, ...loseIfHanged(state, context)];
}

function mayBeTheWord(guess: string, round: ClassicRound): boolean {
  return fits(guess, round, "all") && !round.wrongWords.includes(guess);
}

function win(state: ClassicState, context: ClassicContext): ClassicEvent[] {
  return [{ type: "WordWon", word: state.round.word }, ...chooseWord(state, context)];
}

/** What follows a miss, given the state before it. */
function loseIfHanged(state: ClassicState, context: ClassicContext): ClassicEvent[] {
  const { word, losingPieces } = state.round;
  const pieces = piecesDrawn(state.round) + 1;
  if (pieces < losingPieces) return [];
  return [{ type: "WordLost", word, pieces }, ...chooseWord(state, context)];
}

export function hint({ round }: ClassicState, { content }: ClassicContext): ClassicEvent[] {
  const untried = content.words.filter((word) => !round.wrongWords.includes(word));
  return [hintLetter(untried, round, "all")];
}
