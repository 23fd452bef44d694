import type { Meter } from "../solver/meter.ts";

/**
 * Leaves out runs of moves, the longest first, but never the last move. `after` gives the position
 * after a move, or nothing if the way has failed. It takes at most half of the steps that are left.
 */
export function shortened<Item, Position>(
  meter: Meter,
  moves: readonly Item[],
  start: Position,
  after: (position: Position, move: Item, isLast: boolean) => Position | undefined,
): readonly Item[] {
  /** The position before each of them. */
  const along = (first: Position | undefined, some: readonly Item[]): Position[] | undefined => {
    const positions: Position[] = [];
    let position = first;
    for (const [index, move] of some.entries()) {
      if (position === undefined) break;
      positions.push(position);
      position = after(position, move, index === some.length - 1);
    }
    return position === undefined ? undefined : positions;
  };
  let best = moves;
  meter.within(meter.left / 2, () => {
    let positions = along(start, moves) ?? [];
    for (let length = Number.POSITIVE_INFINITY; best.length < length; ) {
      length = best.length;
      for (let size = length - 1; size > 0; size = size > 8 ? Math.ceil(size * 0.6) : size - 1) {
        for (let at = best.length - 1 - size; at >= 0; at = Math.min(at, best.length - size) - 1) {
          const rest = along(positions[at], best.slice(at + size));
          if (rest === undefined) continue;
          best = best.toSpliced(at, size);
          positions = [...positions.slice(0, at), ...rest];
        }
      }
    }
  });
  return best;
}
