import type { Context, Dice } from "@ludolog/core";
import { layOut, rollWordCount, runsIn, wordsIn } from "./dump.ts";
import type { FalloutEvent } from "./events.ts";
import { suspectsOf } from "./hint.ts";
import { isWinnable, likeness } from "./reasoning.ts";
import type { Board, FalloutState } from "./state.ts";
import { ATTEMPTS, chooseWords, type Difficulty, type Vocabulary } from "./vocabulary.ts";

export type FalloutOptions = {
  readonly difficulty: Difficulty;
  readonly names: boolean;
};

type FalloutContext = Context<Vocabulary, FalloutOptions>;

const RESTORE_CHANCE = 1 / 3;

export function dealBoard({ board }: FalloutState, context: FalloutContext): FalloutEvent[] {
  const number = board.number + 1;
  const dice = context.chance(`board ${number}`);
  const words = chooseWords(context.content, rollWordCount(dice), dice);
  const dump = layOut(words, dice);
  // It is picked last, so nothing about the board gives it away.
  const password = dice.pick(words);
  return [{ type: "BoardDealt", number, dump, password, attemptsLeft: ATTEMPTS }];
}

export function decide(line: string, state: FalloutState, context: FalloutContext): FalloutEvent[] {
  if (line === "") return [{ type: "DumpShown" }];
  if (/^[([{<]/.test(line)) return [useRun(line, state.board, context)];
  return tryWord(line.toUpperCase(), state, context);
}

function tryWord(word: string, state: FalloutState, context: FalloutContext): FalloutEvent[] {
  const { dump, password, denials } = state.board;
  if (!wordsIn(dump).includes(word)) return [{ type: "EntryRefused", reason: "noSuchWord" }];
  if (word === password) return [{ type: "AccessGranted", password }, ...dealBoard(state, context)];
  const earlier = denials.find((denial) => denial.word === word);
  if (earlier !== undefined) return [{ type: "WordRepeated", ...earlier }];

  const attemptsLeft = state.board.attemptsLeft - 1;
  const denied: FalloutEvent = {
    type: "WordDenied",
    word,
    likeness: likeness(word, password),
    attemptsLeft,
  };
  if (attemptsLeft > 0) return [denied];
  return [denied, { type: "LockedOut", password }, ...dealBoard(state, context)];
}

function useRun(run: string, board: Board, { chance }: FalloutContext): FalloutEvent {
  const runs = runsIn(board.dump);
  if (!runs.includes(run)) return { type: "EntryRefused", reason: "noSuchRun" };

  const dice = chance(`board ${board.number}, run ${run}`);
  const isLucky = dice.fraction() < RESTORE_CHANCE;
  // The one restoration is neither wasted on full attempts nor left over after the last run.
  const canRestore = !board.wasRestored && board.attemptsLeft < ATTEMPTS;
  if (canRestore && (isLucky || runs.length === 1)) {
    return { type: "AttemptsRestored", run, attemptsLeft: ATTEMPTS };
  }
  return { type: "DudRemoved", run, word: chooseDud(board, dice) };
}

/**
 * A suspect if there is one, since that is news. It spares a word whose likeness the player needs
 * in order to be sure of winning.
 */
function chooseDud(board: Board, dice: Dice): string {
  const dudsAmong = (words: readonly string[]): string[] =>
    dice.shuffle(words.filter((word) => word !== board.password));
  const suspects = suspectsOf(board);
  const isNeedless = (dud: string): boolean => {
    const others = suspects.filter((word) => word !== dud);
    return isWinnable(others, board.attemptsLeft);
  };
  const duds = dudsAmong(suspects);
  return duds.find(isNeedless) ?? duds[0] ?? dice.pick(dudsAmong(wordsIn(board.dump)));
}
