/**
 * Tries a list and says how many of its items it took for the fault to show, or nothing if it
 * doesn't. The first `unchanged` items are those of the last list that showed the fault.
 */
export type Trial<Item> = (items: readonly Item[], unchanged: number) => number | undefined;

/**
 * Delta debugging: removes ever smaller stretches from a list that shows a fault, until no single
 * item can go. The first item, which is the session's opening, always stays.
 */
export function minimise<Item>(
  showing: readonly Item[],
  trial: Trial<Item>,
  areAlike: (left: Item, right: Item) => boolean,
): readonly Item[] {
  let items = showing;

  const removeStretches = (size: number, stride = size): boolean => {
    const before = items.length;
    for (let start = 1; start < items.length; ) {
      const candidate = items.toSpliced(start, size);
      const needed = trial(candidate, start);
      if (needed !== undefined) items = candidate.slice(0, needed);
      else {
        // Removing an equal stretch right after this one would give the same list again.
        const tried = items.slice(start, start + size);
        start += stride;
        while (stride === size && start < items.length && isAt(start, tried)) start += size;
      }
    }
    return items.length < before;
  };
  const isAt = (start: number, stretch: readonly Item[]): boolean =>
    stretch.every((item, offset) => {
      const other = items[start + offset];
      return other !== undefined && areAlike(item, other);
    });

  let size = items.length >> 1;
  while (size > 2) {
    const hasShrunk = removeStretches(size);
    // Where nothing of one size could go, little will at half that size, and small passes cost most.
    size = Math.floor(size / (hasShrunk ? 2 : 8));
  }
  // Pairs catch inputs that only go together, such as a move and its undo.
  const removePairs = (): boolean => items.length <= PAIRS_TRIED_UP_TO && removeStretches(2, 1);
  let isShrinking = true;
  while (isShrinking) isShrinking = removeStretches(1) || removePairs();
  return items;
}

/** A long list from which no single item can go is unlikely to repay another pass. */
const PAIRS_TRIED_UP_TO = 500;

/**
 * Removes items that are probably idle, all at once if it can, and otherwise by halves. Where they
 * are spread among needed items no stretch can go, and `minimise` would take them out one by one.
 */
export function removeIdle<Item extends object>(
  items: readonly Item[],
  idle: readonly Item[],
  trial: Trial<Item>,
): readonly Item[] {
  const leaving = new Set(idle);
  const first = items.findIndex((item) => leaving.has(item));
  if (first < 0) return items;
  const candidate = items.filter((item) => !leaving.has(item));
  const needed = trial(candidate, first);
  if (needed !== undefined) return candidate.slice(0, needed);
  if (idle.length === 1) return items;
  const half = idle.length >> 1;
  return removeIdle(removeIdle(items, idle.slice(0, half), trial), idle.slice(half), trial);
}
