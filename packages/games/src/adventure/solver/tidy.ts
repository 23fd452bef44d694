import { type Deed, play } from "../rules/deeds.ts";
import { Draft, type Table } from "../rules/draft.ts";
import { isWithinReach } from "../rules/senses.ts";
import type { AdventureState } from "../state.ts";

/** Tidying is a courtesy, so it stops after this many steps. */
const MOST_TRIALS = 50_000;

interface Stride {
  readonly before: AdventureState;
  readonly deed: Deed;
}

/** Cuts the detours and idle deeds out of a way to win, keeping each cut that still wins. */
export function tidy(start: AdventureState, table: Table, deeds: readonly Deed[]): Deed[] {
  let trials = 0;
  const walk = (from: AdventureState, route: readonly Deed[]): Stride[] | undefined => {
    const draft = new Draft(from, table);
    const strides: Stride[] = [];
    for (const deed of route) {
      const before = draft.state;
      trials++;
      if (isWithinReach(draft, deed) && play(draft, deed)) strides.push({ before, deed });
      // What is no longer picked up needn't be put down.
      else if (deed.verb !== "drop") return undefined;
      if (draft.isOver) break;
    }
    return draft.state.ending === "win" ? strides : undefined;
  };

  const shortened = (
    strides: readonly Stride[],
    { before }: Stride,
    from: number,
  ): Stride[] | undefined => {
    for (let to = strides.length - 1; to > from && trials++ < MOST_TRIALS; to--) {
      if (strides[to]?.before.room !== before.room) continue;
      const rest = walk(
        before,
        strides.slice(to).map(({ deed }) => deed),
      );
      if (rest !== undefined) return [...strides.slice(0, from), ...rest];
    }
    return undefined;
  };

  let best = walk(start, deeds) ?? [];
  // One cut can make way for another, so it goes round until nothing changes.
  for (let length = Number.POSITIVE_INFINITY; best.length < length; ) {
    length = best.length;
    for (let from = length - 1; from >= 0; from--) {
      const stride = best[from];
      best = (stride && shortened(best, stride, from)) ?? best;
    }
  }
  return best.map(({ deed }) => deed);
}
