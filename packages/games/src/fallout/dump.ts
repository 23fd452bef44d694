import type { Dice } from "@ludolog/core";

/** The blocks of memory in the order of their addresses. Two make a row of the screen. */
export type Dump = readonly string[];

export const ROWS = 20;
export const BLOCK_LENGTH = 30;
export const FEWEST_WORDS = 6;

const WORD_CHANCE = 0.6;
/** However many runs are used, each has a dud to remove. */
const RUNS = FEWEST_WORDS - 1;
const MOST_INSIDE_A_RUN = 5;
const BRACKETS = ["()", "[]", "{}", "<>"];
const PUNCTUATION = "!\"#$%&'*+,-./:;=?@\\^_`|~";
const RUN = /\([^A-Z]*?\)|\[[^A-Z]*?\]|\{[^A-Z]*?\}|<[^A-Z]*?>/g;

export const wordsIn = (dump: Dump): string[] =>
  dump.flatMap((block) => block.match(/[A-Z]+/g) ?? []);

export const runsIn = (dump: Dump): string[] => dump.flatMap((block) => block.match(RUN) ?? []);

/** Turns the first occurrence of a word or a run into dots. */
export function erase(dump: Dump, text: string): Dump {
  const holder = dump.findIndex((block) => block.includes(text));
  return dump.map((block, index) =>
    index === holder ? block.replace(text, ".".repeat(text.length)) : block,
  );
}

/** How many rows hold a word, when each has its own chance to. Too few are rolled again. */
export function rollWordCount(dice: Dice): number {
  const rolls = Array.from({ length: ROWS }, () => dice.fraction());
  const count = rolls.filter((roll) => roll < WORD_CHANCE).length;
  return count >= FEWEST_WORDS ? count : rollWordCount(dice);
}

/** Gives each word a row of its own, and hides the bracket runs in blocks without a word. */
export function layOut(words: readonly string[], dice: Dice): Dump {
  const aRowEach = (items: readonly string[]): (string | undefined)[] =>
    dice.shuffle(Array.from({ length: ROWS }, (_, row) => items[row]));
  const pairs = aRowEach(Array.from({ length: RUNS }, () => dice.pick(BRACKETS)));
  return aRowEach(words).flatMap((word, row) => {
    const pair = pairs[row];
    return dice.shuffle([
      blockAround(word ?? "", BRACKETS, dice),
      pair === undefined ? blockAround("", BRACKETS, dice) : blockWithRun(pair, dice),
    ]);
  });
}

function blockWithRun(pair: string, dice: Dice): string {
  const inside = filler(1 + dice.below(MOST_INSIDE_A_RUN), PUNCTUATION, dice);
  const otherPairs = BRACKETS.filter((other) => other !== pair);
  return blockAround(pair.charAt(0) + inside + pair.charAt(1), otherPairs, dice);
}

/** The filler has just one side of each pair: dozens of chance runs would give the board away. */
function blockAround(text: string, strayPairs: readonly string[], dice: Dice): string {
  const marks = PUNCTUATION + strayPairs.map((pair) => dice.pick([...pair])).join("");
  const noise = filler(BLOCK_LENGTH - text.length, marks, dice);
  const place = dice.below(noise.length + 1);
  return noise.slice(0, place) + text + noise.slice(place);
}

function filler(length: number, marks: string, dice: Dice): string {
  return Array.from({ length }, () => marks.charAt(dice.below(marks.length))).join("");
}
