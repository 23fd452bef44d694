import type { ButtonGroup, Display, GameEvent, Line, Score } from "@ludolog/core";
import * as List from "effect/List";
import { ALPHABET, HIDDEN, isSolved, type Round } from "./round.ts";
import type { Tally } from "./tally.ts";

/** `spent` has the letters that can't be guessed again. */
export function letterButtons({ shown, guesses }: Round, spent: string): ButtonGroup[] {
  const buttons = [...ALPHABET].map((letter) => ({
    input: letter,
    label: letter.toUpperCase(),
    disabled: spent.includes(letter),
    ...(guesses.includes(letter) && ({ tone: shown.includes(letter) ? "good" : "bad" } as const)),
  }));
  return [{ name: "Letters", buttons }];
}

export function letterTiles(shown: string): string[] {
  return [...shown.toUpperCase()].map((letter) => (letter === HIDDEN ? "" : letter));
}

/** The word in play or, just as it ends, the whole of it and how it went. */
export function wordDisplay({ round, ended }: Tally<Round>): Pick<Display, "word" | "verdict"> {
  const hasEnded = List.isCons(ended) && ended.head.number === round.number;
  if (!hasEnded) return { word: letterTiles(round.shown) };
  return {
    word: letterTiles(round.word),
    verdict: isSolved(round)
      ? { text: "You win!", tone: "good" }
      : { text: "You lose", tone: "bad" },
  };
}

/** A game's view, without the word list's description at a deal or the gallows in text at a loss. */
export function inBrief<Event extends GameEvent, State, Given>(
  view: (events: readonly Event[], state: State, setup: Given) => readonly Line[],
): typeof view {
  return (events, state, setup) =>
    events.flatMap((event) => {
      const lines = view([event], state, setup);
      return event.type === "WordChosen" || event.type === "WordLost" ? lines.slice(-1) : lines;
    });
}

export function tallyScores({ won, lost }: Tally<Round>): Score[] {
  return [
    { name: "Won", value: won },
    { name: "Lost", value: lost },
  ];
}
