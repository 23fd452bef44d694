import type { MapLink } from "@ludolog/core";

/** All the links of one kind between two places, which are drawn as one line. */
export interface Passage {
  /** The end that should be drawn higher. */
  readonly top: string;
  readonly bottom: string;
  readonly kind: MapLink["kind"];
  /** The labels of the links that go each way. */
  readonly down: string[];
  readonly up: string[];
}

export function passagesOf(links: readonly MapLink[]): Passage[] {
  const passages = new Map<string, Passage>();
  for (const { from, to, label, kind, rises } of links) {
    const key = JSON.stringify([kind, ...[from, to].sort()]);
    const [top, bottom] = rises ? [to, from] : [from, to];
    const passage = passages.get(key) ?? { top, bottom, kind, down: [], up: [] };
    passages.set(key, passage);
    (from === passage.top ? passage.down : passage.up).push(label);
  }
  return [...passages.values()];
}
