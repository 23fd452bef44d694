import type { Chance } from "@ludolog/core";

/** After this many rounds a word has stayed put by neglect with a chance of 1 in 2^32. */
const ROUNDS = 32;

/**
 * The session's word with this number, from 1. Words come as if from a shuffled pack, so none
 * comes twice until all have come once; then the pack is shuffled anew.
 *
 * This is Hoang, Morris and Rogaway's swap-or-not shuffle, which finds one card's place without
 * moving the others. A word therefore costs the same from any size of list, and needs no state.
 */
export function dealWord(words: readonly string[], number: number, chance: Chance): string {
  const size = words.length;
  const pack = `pack ${Math.floor((number - 1) / size)}`;
  const pivots = chance(pack);
  let place = (number - 1) % size;
  for (let round = 0; round < ROUNDS; round++) {
    const partner = (pivots.below(size) - place + size) % size;
    if (chance(`${pack}/${round}/${Math.max(place, partner)}`).below(2) === 1) place = partner;
  }
  // Every place is below the size.
  return words[place] as string;
}
