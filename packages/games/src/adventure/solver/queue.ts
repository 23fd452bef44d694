import Heap from "tinyqueue";

interface Ticket<Item> {
  readonly item: Item;
  readonly rank: number;
  readonly number: number;
}

/** Gives out the lowest rank first, and equal ranks in the order that they came. */
export class Queue<Item> {
  private readonly heap = new Heap<Ticket<Item>>(
    [],
    (a, b) => a.rank - b.rank || a.number - b.number,
  );
  private issued = 0;

  add(item: Item, rank: number): void {
    this.heap.push({ item, rank, number: this.issued++ });
  }

  take(): Item | undefined {
    return this.heap.pop()?.item;
  }
}
