import { accent, bad, counted, good, heading, type Line, type Setup } from "@ludolog/core";
import * as List from "effect/List";
import { viewHint } from "../letters/hint.ts";
import { ALPHABET } from "../letters/round.ts";
import { describeWordList, type WordList } from "../words/word-list.ts";
import type { HangmanEvent } from "./events.ts";
import type { HangmanRound, HangmanState } from "./state.ts";

export function view(
  events: readonly HangmanEvent[],
  _state: HangmanState,
  { content }: Setup<WordList>,
): Line[] {
  return events.flatMap((event) => tell(event, content));
}

function tell(event: HangmanEvent, list: WordList): Line[] {
  switch (event.type) {
    case "WordChosen":
      return [
        ...(event.number === 1 ? [describeWordList(list)] : []),
        "",
        heading(`Word ${event.number} has ${counted(event.word.length, "letter")}.`),
      ];
    case "LetterRevealed":
      return [good(`Yes, ${event.letter.toUpperCase()} is in the word.`)];
    case "LetterUsedUp":
      return [];
    case "LetterMissed":
      return [
        bad(`There is no ${event.foundBefore ? "other " : ""}${event.letter.toUpperCase()}.`),
      ];
    case "WordWon":
      return [good(`You win! The word was ${event.word}.`)];
    case "WordLost":
      return [bad(`You lose. The word was ${event.word}.`)];
    case "GuessRefused":
      return [`${refusal(event)} That cost nothing.`];
    case "WordPeeked":
      return [["The secret word is ", accent(event.word), "."]];
    case "LetterHinted":
      return [viewHint(event)];
  }
}

function refusal({ guess, reason }: Extract<HangmanEvent, { type: "GuessRefused" }>): string {
  switch (reason) {
    case "empty":
      return "The line was empty: type a letter from A to Z.";
    case "notALetter":
      return `"${guess}" is not a letter from A to Z.`;
    case "unavailable":
      return `${guess.toUpperCase()} is no longer available.`;
  }
}

function available({ unavailable }: HangmanRound): string {
  return ALPHABET.replace(/./g, (letter) =>
    unavailable.includes(letter) ? "-" : letter,
  ).toUpperCase();
}

export function prompt({ round }: HangmanState): Line[] {
  return [
    ["Word      : ", accent(round.shown)],
    `Available : ${available(round)}`,
    `Guessed   : ${round.guesses.toUpperCase()}`,
    `Guess a letter (${counted(round.missesLeft, "wrong guess", "wrong guesses")} left).`,
  ];
}

function allRounds({ round, ended }: HangmanState): HangmanRound[] {
  return List.toArray(List.cons(round, ended)).reverse();
}

export function history(state: HangmanState): Line[] {
  return allRounds(state).flatMap((round) => [
    `Word number : ${round.number}`,
    `Word : '${round.word}'`,
    `Final guess : '${round.shown}'`,
    `Remaining : '${available(round)}'`,
    `Guesses : '${round.guesses.toUpperCase()}'`,
    "",
  ]);
}

export function report(state: HangmanState): string {
  return allRounds(state)
    .map((round, index) => {
      const fields = [round.word, round.shown, available(round), round.guesses.toUpperCase()];
      return `Word ${index}: ${fields.map((field) => `'${field}'`).join(", ")}\n`;
    })
    .join("");
}

export function closing({ won, lost }: HangmanState): Line[] {
  return [`Goodbye. You won ${counted(won, "word")} and lost ${lost}.`];
}
