import { accent, bad, counted, type Line, type Setup } from "@ludolog/core";
import { tellNews } from "../letters/news.ts";
import { ALPHABET } from "../letters/round.ts";
import { allRounds } from "../letters/tally.ts";
import type { WordList } from "../words/word-list.ts";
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
    case "LetterUsedUp":
      return [];
    case "LetterMissed":
      return [
        bad(`There is no ${event.foundBefore ? "other " : ""}${event.letter.toUpperCase()}.`),
      ];
    case "GuessRefused":
      return [`${refusal(event)} That cost nothing.`];
    default:
      return tellNews(event, list);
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
    question(round),
  ];
}

export function question({ missesLeft }: HangmanRound): Line {
  return `Guess a letter (${counted(missesLeft, "wrong guess", "wrong guesses")} left).`;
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
