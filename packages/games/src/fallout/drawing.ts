import { accent, bad, dim, type Layouts, type Span } from "@ludolog/core";
import { BLOCK_LENGTH, ROWS, wordsIn } from "./dump.ts";
import type { Clues } from "./state.ts";

const FIRST_ADDRESS = 0x9380;
const ADDRESSES_A_CHARACTER = 8;

function addressOf(block: number): Span {
  const address = FIRST_ADDRESS + block * BLOCK_LENGTH * ADDRESSES_A_CHARACTER;
  return dim(`0x${address.toString(16).toUpperCase()} `);
}

const TWO_BLOCKS = 2 * BLOCK_LENGTH + 1;
const TWO_BLOCKS_WITH_ADDRESSES = TWO_BLOCKS + 2 * addressOf(0).text.length;

/** As the window narrows the addresses go, and then each block gets a row of its own. */
export function drawDump({ dump, denials }: Clues): Layouts {
  const paint = (text: string): Span => {
    if (!/[A-Z]/.test(text)) return { text };
    return denials.some(({ word }) => word === text) ? bad(text) : accent(text);
  };
  const blocks = dump.map((block) => (block.match(/[A-Z]+|[^A-Z]+/g) ?? []).map(paint));
  // Forty rows may not all be in view.
  const words = ["Words:", ...wordsIn(dump).flatMap((word) => [" ", paint(word)])];
  return {
    columns: TWO_BLOCKS_WITH_ADDRESSES,
    wide: inPairs(blocks.map((block, index) => [addressOf(index), ...block])),
    narrow: [{ columns: TWO_BLOCKS, wide: inPairs(blocks), narrow: [...blocks, words] }],
  };
}

function inPairs(blocks: readonly (readonly Span[])[]): (Span | string)[][] {
  return Array.from({ length: ROWS }, (_, row) => [
    ...(blocks[2 * row] ?? []),
    " ",
    ...(blocks[2 * row + 1] ?? []),
  ]);
}
