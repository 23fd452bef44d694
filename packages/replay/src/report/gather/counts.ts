import type { Spread } from "../report.ts";

export function countIn<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export function entryIn<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

/** How often something happened, and in how many sessions. Each session's counts come together. */
export class Frequency {
  sessions = 0;
  times = 0;
  private lastSession = -1;

  add(session: number): void {
    if (session !== this.lastSession) this.sessions++;
    this.lastSession = session;
    this.times++;
  }
}

interface Counted {
  readonly sessions: number;
  readonly times?: number;
}

export function mostFrequentFirst<Item extends Counted>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.sessions - a.sessions || (b.times ?? 0) - (a.times ?? 0));
}

const MOST_BARS = 10;
/** So many times the upper quartile. */
const OUTLIER = 3;

/** `counts` has how many sessions had each whole value. `widths` are the round ones for a bar. */
export function spreadOf(counts: ReadonlyMap<number, number>, widths: readonly number[]): Spread {
  const sorted = [...counts].sort(([a], [b]) => a - b);
  const total = sorted.reduce((sum, [, sessions]) => sum + sessions, 0);
  const ranked = (rank: number): number => {
    let passed = 0;
    for (const [value, sessions] of sorted) {
      passed += sessions;
      if (passed > rank) return value;
    }
    return 0;
  };
  const most = ranked(total - 1);
  // One very long session would put all the others in one bar.
  const fence = OUTLIER * Math.max(ranked(Math.floor((total - 1) * 0.75)), 1);
  const [usual = most] = sorted.findLast(([value]) => value <= fence) ?? [];
  let width = widths.find((each) => usual < each * MOST_BARS) ?? widths.at(-1) ?? 1;
  while (usual >= width * MOST_BARS) width *= 2;
  const even = Math.floor(usual / width) + 1;
  const bars = Array.from({ length: even + Number(most >= even * width) }, (_, index) => {
    const from = index * width;
    const to = index < even ? from + width : Math.max(from + width, most + 1);
    const within = sorted.filter(([value]) => value >= from && value < to);
    return { from, to, sessions: within.reduce((sum, [, sessions]) => sum + sessions, 0) };
  });
  const median = (ranked((total - 1) >> 1) + ranked(total >> 1)) / 2;
  return { least: ranked(0), median, most, bars };
}
