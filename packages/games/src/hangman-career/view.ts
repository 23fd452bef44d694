import { accent, bad, counted, dim, good, heading, type Line, type Setup } from "@ludolog/core";
import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import { commandTip } from "../command-words.ts";
import { viewHint } from "../letters/hint.ts";
import { ALPHABET, HIDDEN } from "../letters/round.ts";
import { describeWordList } from "../words/word-list.ts";
import type { CareerEvent } from "./events.ts";
import type { GradedLists } from "./levels.ts";
import { BIRTHDAY_REFUSALS, INPUT_REFUSALS, NAME_REFUSALS } from "./refusals.ts";
import { type CareerRound, type CareerState, isSignedIn } from "./state.ts";
import { statisticsOf, viewStatistics } from "./statistics.ts";

export function view(
  events: readonly CareerEvent[],
  state: CareerState,
  { content }: Setup<GradedLists>,
): Line[] {
  const name = state.stage === "naming" ? "" : state.name;
  return events.flatMap((event) => tell(event, name, content));
}

function tell(event: CareerEvent, name: string, lists: GradedLists): Line[] {
  switch (event.type) {
    case "NameGiven":
    case "NameWithdrawn":
    case "ResultRecorded":
    case "HelpCarried":
      return [];
    case "NameRefused":
      return [NAME_REFUSALS[event.reason]];
    case "PlayerUnknown":
      return [
        `Hello, ${name}. You are new here. Your age picks your words, and isn't logged.`,
        dim("If the name is wrong, type :undo."),
      ];
    case "BirthdayRefused":
      return [BIRTHDAY_REFUSALS[event.reason]];
    case "PlayerSignedIn":
      return [
        `Welcome${event.isNew ? "" : " back"}, ${name}! Your level is ${event.level}.`,
        describeWordList(lists[event.level]),
      ];
    case "WordChosen":
      return ["", wordHeading(event)];
    case "LetterRevealed":
      return [good(`Yes, ${event.letter.toUpperCase()} is in the word.`)];
    case "LetterMissed":
      return [bad(`There is no ${event.letter.toUpperCase()}.`)];
    case "WordMissed":
      return [bad(`${quoted(event.guess)} is not the word.`), ...commandTip(event.guess)];
    case "WordSolved": {
      const needed = `${counted(event.letters, "letter")} and ${wordGuesses(event.wordGuesses)}`;
      return [
        good(`${quoted(event.word)} is correct ${name.toUpperCase()}! You needed ${needed}.`),
      ];
    }
    case "WordGivenUp":
      return [bad(`You gave up. The word was ${quoted(event.word)}.`)];
    case "ResultEarned":
      return event.result.ending === "helped"
        ? [dim("You used a cheat or an undo, so this word is counted apart.")]
        : [];
    case "ResultAlreadyCounted":
      return [dim("This word has been counted already, and its first result stands.")];
    case "LifetimeCounted":
      return event.lifetime === null
        ? [`There are no lifetime statistics for ${name} here.`]
        : viewStatistics("Lifetime", name, event.lifetime);
    case "InputRefused":
      return [INPUT_REFUSALS[event.reason]];
    case "WordPeeked":
      return [["The secret word is ", accent(event.word.toUpperCase()), "."]];
    case "LetterHinted":
      return [viewHint(event)];
  }
}

const quoted = (word: string): string => `"${word.toUpperCase()}"`;
const spaced = (letters: Iterable<string>): string => [...letters].join(" ").toUpperCase();
const blanks = ({ shown }: CareerRound): string => spaced(shown).replaceAll(HIDDEN, "___");
const wordGuesses = (count: number, kind = "word"): string =>
  counted(count, `${kind} guess`, `${kind} guesses`);

function wordHeading({ number, word }: Pick<CareerRound, "number" | "word">): Line {
  return heading(`Word ${number} has ${counted(word.length, "letter")}.`);
}

export function prompt(state: CareerState): Line[] {
  switch (state.stage) {
    case "naming":
      return ["What is your name?"];
    case "lookingUp":
      return [];
    case "registering":
      return ["When is your birthday (YYYY-MM-DD, or with the month's name)?"];
    case "guessing":
      return board(state.round);
    case "betweenWords":
      return ["Would you like to play again (y or n)?"];
  }
}

function board(round: CareerRound): Line[] {
  const { guesses, wrongWords } = round;
  return [
    `${counted(guesses.length, "Letter")} Guessed: ${spaced(guesses)}`.trimEnd(),
    `Unguessed Letters: ${spaced([...ALPHABET].filter((letter) => !guesses.includes(letter)))}`,
    `Number of incorrect word guesses: ${HashSet.size(wrongWords)}`,
    accent(blanks(round)),
    "Enter the next letter or your guess of the word:",
  ];
}

export function recap(state: CareerState): Line[] {
  return state.stage === "guessing" ? [wordHeading(state.round)] : [];
}

export function history(state: CareerState): Line[] {
  if (!isSignedIn(state)) return [];
  const ended = List.toArray(List.reverse(state.ended)).map((round) =>
    historyLine(round, `${round.word.toUpperCase()}, ${round.solved ? "solved" : "given up"}`),
  );
  const inPlay =
    state.stage === "guessing" ? [historyLine(state.round, `${blanks(state.round)}, in play`)] : [];
  return [heading(`Words for ${state.name} (${state.level})`), ...ended, ...inPlay];
}

function historyLine({ number, guesses, wrongWords }: CareerRound, standing: string): Line {
  const letters = guesses === "" ? "no letters" : `letters ${spaced(guesses)}`;
  const wrong = wordGuesses(HashSet.size(wrongWords), "incorrect word");
  return `Word ${number}: ${standing}; ${letters}; ${wrong}`;
}

export function closing(state: CareerState): Line[] {
  if (!isSignedIn(state)) return ["Goodbye."];
  const { name, results } = state;
  return [
    `Goodbye, ${name}.`,
    ...viewStatistics("Session", name, statisticsOf(HashMap.values(results))),
  ];
}
