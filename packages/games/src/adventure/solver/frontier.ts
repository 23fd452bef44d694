import Heap from "tinyqueue";
import type { Id } from "../model/ids.ts";

/** What tells a promising position from a dull one. */
interface Outline {
  /** The room, with anything else that makes being there a new experience. */
  readonly spot: string;
  /** What is carried, and in a world with rules whatever else they ask about. In a fixed order. */
  readonly carried: readonly Id[];
  readonly progress: number;
  /** The moves made, if time may run out. Then it is worth getting to the same place sooner. */
  readonly moves?: number | undefined;
}

/** When time may run out, a step of progress is worth this many moves. */
const MOVES_A_FEAT = 3;

interface Visits {
  readonly everCarried: Set<Id>;
  alwaysCarried: readonly Id[];
  readonly loads: Map<string, { repeats: number; fewestMoves: number }>;
}

/**
 * Decides which position to explore next, the newest kind first. It only orders the search:
 * every position comes out in the end.
 */
export class Frontier<Position> {
  /** At a spot with something that was never carried there, or without something that always was. */
  private readonly novel = new Queue<Position>();
  /** At a spot with a new combination of things. */
  private readonly unseen = new Queue<Position>();
  private readonly stale = new Queue<Position>();
  private readonly spots = new Map<string, Visits>();
  private turn = 0;

  add(position: Position, { spot, carried, progress, moves = 0 }: Outline): void {
    const known = this.spots.get(spot);
    const visits = known ?? {
      everCarried: new Set<Id>(),
      alwaysCarried: carried,
      loads: new Map(),
    };
    this.spots.set(spot, visits);
    const load = carried.join(" ");
    const before = visits.loads.get(load);
    if (before !== undefined && moves >= before.fewestMoves) {
      this.defer(position, ++before.repeats, progress);
      return;
    }
    visits.loads.set(load, { repeats: 0, fewestMoves: moves });
    const ever = visits.everCarried.size;
    const always = visits.alwaysCarried.length;
    for (const id of carried) visits.everCarried.add(id);
    const held = new Set(carried);
    visits.alwaysCarried = visits.alwaysCarried.filter((id) => held.has(id));
    const isNovel =
      !known || visits.everCarried.size > ever || visits.alwaysCarried.length < always;
    if (isNovel) this.novel.add(position, -progress);
    else this.unseen.add(position, moves / MOVES_A_FEAT - progress);
  }

  /** Keeps a position for when nothing new is left. */
  defer(position: Position, repeats: number, progress: number): void {
    this.stale.add(position, repeats + 1 / (progress + 2));
  }

  /** Taking turns keeps either queue from being stuck for long in a dead end. */
  take(): Position | undefined {
    const [first, second] =
      this.turn++ % 2 === 0 ? [this.novel, this.unseen] : [this.unseen, this.novel];
    return first.take() ?? second.take() ?? this.stale.take();
  }
}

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
