import { accent, bad, counted, type Line, type Setup } from "@ludolog/core";
import { commandTip } from "../command-words.ts";
import { tellNews } from "../letters/news.ts";
import { HIDDEN, isSolved } from "../letters/round.ts";
import { allRounds } from "../letters/tally.ts";
import type { WordList } from "../words/word-list.ts";
import type { ClassicEvent } from "./events.ts";
import { drawGallows } from "./gallows.ts";
import { type ClassicRound, type ClassicState, piecesDrawn } from "./state.ts";

export function view(
  events: readonly ClassicEvent[],
  _state: ClassicState,
  { content }: Setup<WordList>,
): Line[] {
  return events.flatMap((event) => tell(event, content));
}

function tell(event: ClassicEvent, list: WordList): Line[] {
  switch (event.type) {
    case "LetterMissed":
      return [bad(`There is no ${event.letter.toUpperCase()}.`)];
    case "LetterRepeated":
      return [`You have already tried ${event.letter.toUpperCase()}. That cost nothing.`];
    case "WordGuessed":
      return [];
    case "WordMissed":
      return [bad(`The word is not ${event.guess}.`), ...commandTip(event.guess)];
    case "WordRuledOut":
      return ["What you can see rules that word out. That cost nothing."];
    case "GuessRefused":
      return ["Type one letter from A to Z. That cost nothing."];
    case "WordLost":
      return [
        ...drawGallows(event.pieces, event.pieces).map(bad),
        `Gallows : ${piecesOf(event.pieces, event.pieces)}`,
        ...tellNews(event, list),
      ];
    default:
      return tellNews(event, list);
  }
}

const spaced = (letters: string): string => [...letters].join(" ");

/** Spaced out, since underscores that touch can't be counted. */
const blanks = ({ shown }: ClassicRound): string => spaced(shown.replaceAll(HIDDEN, "_"));

function piecesOf(pieces: number, losingPieces: number): string {
  return `${pieces} of ${counted(losingPieces, "piece")}`;
}

export function prompt({ round }: ClassicState): Line[] {
  const { misses, wrongWords, losingPieces } = round;
  return [
    ...drawGallows(piecesDrawn(round), losingPieces),
    `Gallows : ${piecesOf(piecesDrawn(round), losingPieces)}`,
    `Missed  : ${[...misses.toUpperCase(), ...wrongWords].join(" ")}`,
    ["Word    : ", accent(blanks(round))],
    "Guess a letter.",
  ];
}

export function history(state: ClassicState): Line[] {
  return allRounds(state).map((round) => {
    const standing =
      round === state.round
        ? `${blanks(round)}, in play`
        : `${round.word}, ${isSolved(round) ? "won" : "lost"}`;
    const pieces = piecesOf(piecesDrawn(round), round.losingPieces);
    const guesses = [...round.guesses.toUpperCase(), ...round.wrongWords].join(" ") || "none";
    return `Word ${round.number}: ${standing} with ${pieces}. Guesses: ${guesses}`;
  });
}
