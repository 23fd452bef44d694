import type { AdventureState } from "../state.ts";
import type { Simulator } from "./simulator.ts";
import { make, type Try } from "./tries.ts";

/** Shortening is a courtesy, so it never takes more steps than this. */
const MOST_STEPS = 5_000_000;

interface Move<Kind extends Try> {
  readonly before: AdventureState;
  readonly deed: Kind;
}

/** Plays the deeds, with the monsters moving, and gives the moves made if they win. */
export function winningMoves<Kind extends Try>(
  simulator: Simulator,
  start: AdventureState,
  deeds: readonly Kind[],
): Move<Kind>[] | undefined {
  const draft = simulator.draft(start);
  const moves: Move<Kind>[] = [];
  for (const deed of deeds) {
    const before = draft.state;
    if (make(draft, deed, simulator.meter)) moves.push({ before, deed });
    // What is no longer picked up needn't be put down.
    else if (deed.verb !== "drop") return undefined;
    if (draft.isOver) break;
  }
  return draft.state.ending === "win" ? moves : undefined;
}

const deedsOf = <Kind extends Try>(moves: readonly Move<Kind>[]): Kind[] =>
  moves.map(({ deed }) => deed);

/** Cuts the detours and idle deeds out of a way to win, keeping each cut that still wins. */
export function shorten<Kind extends Try>(
  simulator: Simulator,
  start: AdventureState,
  deeds: readonly Kind[],
  steps: number,
): Kind[] {
  let best = winningMoves(simulator, start, deeds) ?? [];
  simulator.meter.within(Math.min(steps, MOST_STEPS), () => {
    // One cut can make way for another, so it goes round until nothing changes.
    for (let length = Number.POSITIVE_INFINITY; best.length < length; ) {
      length = best.length;
      for (let from = length - 1; from >= 0; from--) best = cutAt(simulator, best, from) ?? best;
    }
  });
  return deedsOf(best);
}

/** Skips from one move to the latest that was made in the same room and still wins. */
function cutAt<Kind extends Try>(
  simulator: Simulator,
  moves: readonly Move<Kind>[],
  from: number,
): Move<Kind>[] | undefined {
  const before = moves[from]?.before;
  if (before === undefined) return undefined;
  simulator.meter.spend((moves.length - from) / 4);
  for (let to = moves.length - 1; to > from; to--) {
    if (moves[to]?.before.room !== before.room) continue;
    simulator.meter.spend(moves.length / 4);
    const rest = winningMoves(simulator, before, deedsOf(moves.slice(to)));
    if (rest !== undefined) return [...moves.slice(0, from), ...rest];
  }
  return undefined;
}
