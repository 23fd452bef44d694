import type { Draft } from "../model/draft.ts";
import type { AdventureState } from "../model/state.ts";
import type { Move } from "../solver/moves.ts";
import type { Explorer } from "./explorer.ts";

/** Leaves out runs of moves, the longest first, for as long as the same deed still spoils the game. */
export function shortened(
  explorer: Explorer,
  moves: readonly Move[],
  deed: string,
): readonly Move[] {
  const { meter } = explorer.simulator;
  let best = moves;
  /** The state before each of them. */
  let states = statesAlong(explorer, explorer.start.state, moves, deed) ?? [];
  const leaveOut = (at: number, size: number): void => {
    const [from, rest] = [states[at], best.slice(at + size)];
    const along = from && statesAlong(explorer, from, rest, deed);
    if (along === undefined) return;
    best = [...best.slice(0, at), ...rest];
    states = [...states.slice(0, at), ...along];
  };
  meter.within(meter.left / 2, () => {
    for (let length = Number.POSITIVE_INFINITY; best.length < length; ) {
      length = best.length;
      for (let size = length - 1; size > 0; size = size > 8 ? Math.ceil(size * 0.6) : size - 1) {
        for (let at = best.length - 1 - size; at >= 0; at = Math.min(at, best.length - size) - 1)
          leaveOut(at, size);
      }
    }
  });
  return best;
}

/** Nothing, unless every move is made and the last spoils the game by that deed. */
function statesAlong(
  explorer: Explorer,
  from: AdventureState,
  moves: readonly Move[],
  deed: string,
): AdventureState[] | undefined {
  const states: AdventureState[] = [];
  let last: Draft | undefined;
  for (const move of moves) {
    const before = last?.state ?? from;
    states.push(before);
    last = explorer.made(before, move);
    if (last === undefined || last.isOver) return undefined;
  }
  const spoils =
    last !== undefined && explorer.deedOf(last) === deed && explorer.isKnownLost(last.state);
  return spoils && !explorer.isKnownLost(states.at(-1) ?? from) ? states : undefined;
}
