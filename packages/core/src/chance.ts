/** One named stream of chance. */
export interface Dice {
  /** A whole number from 0 to `bound` - 1, each equally likely. The bound is at most 2^32. */
  below(bound: number): number;
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

/**
 * Gives the dice for a name, such as "word 3". The same seed and name always roll the same, so a
 * roll depends neither on earlier play nor on undo.
 */
export type Chance = (name: string) => Dice;

export function chanceFrom(seed: number): Chance {
  return (name) => new SeededDice(`${seed}/${name}`);
}

const RANGE = 2 ** 32;
const WARM_UP_STEPS = 12;

/**
 * Chris Doty-Humphrey's sfc32 generator, with the key stirred in a character at a time.
 * Every stored log depends on this exact output, so no library's next version may decide it.
 */
class SeededDice implements Dice {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 1;

  constructor(key: string) {
    for (let index = 0; index < key.length; index++) {
      this.c ^= Math.imul(key.charCodeAt(index), 0x9e3779b1);
      this.next();
      this.next();
    }
    for (let step = 0; step < WARM_UP_STEPS; step++) this.next();
  }

  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > RANGE) {
      throw new RangeError(`There is nothing to roll below ${bound}`);
    }
    // Rolls past the last whole multiple of the bound would favour small results.
    const fairRange = RANGE - (RANGE % bound);
    let roll = this.next();
    while (roll >= fairRange) roll = this.next();
    return roll % bound;
  }

  fraction(): number {
    return this.next() / RANGE;
  }

  pick<Item>(items: readonly Item[]): Item {
    // `below` throws for an empty list, so the index is in range.
    return items[this.below(items.length)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled: Item[] = [];
    for (const item of items) {
      const place = this.below(shuffled.length + 1);
      shuffled.push(place === shuffled.length ? item : (shuffled[place] as Item)); // In range.
      shuffled[place] = item;
    }
    return shuffled;
  }

  private next(): number {
    const output = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + output) | 0;
    return output >>> 0;
  }
}
