interface Ticket<Item> {
  readonly item: Item;
  readonly rank: number;
  readonly number: number;
}

/** Gives out the lowest rank first, and equal ranks in the order that they came. A binary heap. */
export class Queue<Item> {
  private readonly heap: Ticket<Item>[] = [];
  private issued = 0;

  add(item: Item, rank: number): void {
    const ticket = { item, rank, number: this.issued++ };
    let index = this.heap.length;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      const above = this.heap[parent];
      if (above === undefined || precedes(above, ticket)) break;
      this.heap[index] = above;
      index = parent;
    }
    this.heap[index] = ticket;
  }

  take(): Item | undefined {
    const [first] = this.heap;
    const last = this.heap.pop();
    if (last === undefined || last === first) return first?.item;
    let index = 0;
    for (;;) {
      const [left, right] = [this.heap[2 * index + 1], this.heap[2 * index + 2]];
      const below = left && right && precedes(right, left) ? right : left;
      if (below === undefined || precedes(last, below)) break;
      this.heap[index] = below;
      index = 2 * index + (below === left ? 1 : 2);
    }
    this.heap[index] = last;
    return first?.item;
  }
}

const precedes = (a: Ticket<unknown>, b: Ticket<unknown>): boolean =>
  (a.rank - b.rank || a.number - b.number) < 0;
