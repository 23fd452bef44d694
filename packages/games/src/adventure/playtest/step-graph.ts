import { fileUnder } from "../model/world.ts";
import type { Spot, Step } from "./explorer.ts";
import { type Explorer, stepsUpTo } from "./explorer.ts";

/** What follows from the steps that have been explored. */
export class StepGraph {
  /** Those from which the steps lead to a win. Some of their moves may have no words. */
  readonly winning: ReadonlySet<Spot>;
  private readonly explorer: Explorer;
  private readonly arrivals = new Map<Spot, Step[]>();
  /** The last step of the shortest way to each. */
  private readonly shortest = new Map<
    Spot,
    { readonly step: Step | undefined; readonly length: number }
  >();

  /** It marks as lost each position from which every way has been explored, and none wins. */
  constructor(explorer: Explorer) {
    const { spots, isExact, start } = explorer;
    this.explorer = explorer;
    for (const step of this.steps()) fileUnder(this.arrivals, step.to, step);
    this.winning = isExact ? this.winningBy(() => true) : new Set();
    if (!isExact) return;
    const open = [...spots.values()].filter(
      ({ steps, state, isLost }) => !steps && !state.ending && !isLost,
    );
    const hopeful = this.leadingTo([...open, ...this.winning], () => true);
    for (const spot of spots.values())
      if (!hopeful.has(spot) && !spot.state.ending) spot.isLost = true;
    this.shortest.set(start, { step: undefined, length: 0 });
    for (const [spot, { length }] of this.shortest) {
      for (const step of spot.steps ?? []) {
        if (!this.shortest.has(step.to)) this.shortest.set(step.to, { step, length: length + 1 });
      }
    }
  }

  steps(): Step[] {
    const spots = [...this.explorer.spots.values()];
    return [
      ...new Set(
        spots.flatMap(({ arrival, steps = [] }) => (arrival ? [arrival, ...steps] : steps)),
      ),
    ];
  }

  winningBy(isUsable: (step: Step) => boolean): Set<Spot> {
    const won = this.explorer.spots.get("win");
    return this.leadingTo(won ? [won] : [], isUsable);
  }

  lengthOf(spot: Spot): number {
    return Math.min(this.shortest.get(spot)?.length ?? spot.length, spot.length);
  }

  pathTo(spot: Spot): Step[] {
    if (this.lengthOf(spot) === spot.length) return stepsUpTo(spot.arrival);
    const path: Step[] = [];
    for (let step = this.shortest.get(spot)?.step; step; step = this.shortest.get(step.from)?.step)
      path.push(step);
    return path.reverse();
  }

  private leadingTo(goals: readonly Spot[], isUsable: (step: Step) => boolean): Set<Spot> {
    const found = new Set(goals);
    for (const spot of found) {
      for (const step of this.arrivals.get(spot) ?? []) {
        if (!found.has(step.from) && isUsable(step)) found.add(step.from);
      }
    }
    return found;
  }
}
