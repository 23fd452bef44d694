/** Plays as careless players would: everything everywhere, and the newest kind of position first. */

import type { Draft } from "../model/draft.ts";
import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import type { AdventureState } from "../model/state.ts";
import { isLit, isWorn, openingOf, placeOf, variableOf } from "../model/state.ts";
import { Fingerprints } from "../solver/fingerprints.ts";
import { Queue } from "../solver/frontier.ts";
import type { Influence } from "../solver/influence.ts";
import { influenceIn } from "../solver/influence.ts";
import { STEPS } from "../solver/meter.ts";
import type { Move } from "../solver/moves.ts";
import { changesAt, doing, goingsAt, make } from "../solver/moves.ts";
import { Possibilities } from "../solver/possibilities.ts";
import { Repertoire } from "../solver/repertoire.ts";
import { rulesToTry } from "../solver/rules-to-try.ts";
import type { Simulator } from "../solver/simulator.ts";
import { clocksIn } from "../solver/variants.ts";
import { deedIn } from "../survey/deeds.ts";
import type { Movers } from "../turn/monsters.ts";

export interface Spot {
  readonly state: AdventureState;
  /** How it was first come to. */
  arrival: Step | undefined;
  readonly length: number;
  /** Absent until it has been explored. */
  steps?: readonly Step[];
  /** `true` is a proof. Absent until the reasoning has been asked. */
  isLost?: boolean;
}

export interface Step {
  readonly from: Spot;
  readonly move: Move;
  readonly to: Spot;
  readonly deed: string;
}

export const stepsUpTo = (step: Step | undefined): Step[] => {
  const steps: Step[] = [];
  for (let last = step; last !== undefined; last = last.from.arrival) steps.push(last);
  return steps.reverse();
};

/** Those that show nothing new wait, and those that are most likely lost wait longer. */
const WAIT_FOR = { novel: 0, familiar: 1e6, doubted: 2e6 };

/** Past this, a counter shows nothing new. */
const MOST_COUNTED = 10;

export class Explorer {
  readonly simulator: Simulator;
  readonly influence: Influence;
  readonly spots = new Map<string, Spot>();
  readonly start: Spot;
  /** For each deed that no next move takes back, the first step that did it. */
  readonly leaps = new Map<string, Step>();
  /** Whether a position's fingerprint and its moves are all that there is to it. Not where chance matters. */
  readonly isExact: boolean;
  isComplete = false;
  moves = 0;
  private readonly movers: Movers | undefined;
  private readonly fingerprints: Fingerprints;
  /** These leave out what time alone changes. */
  private readonly layouts: Fingerprints;
  private readonly things: readonly Id[];
  private readonly counters: ReadonlyMap<string, number>;
  private readonly queue = new Queue<Spot>();
  private readonly met = new Set<string>();
  private readonly spoilers = new Set<string>();

  constructor(simulator: Simulator, state: AdventureState) {
    const { world } = simulator;
    const { rules, areAll } = rulesToTry(world);
    const influence = influenceIn(simulator.at(state), rules);
    const clocks = clocksIn(world);
    const ceilings = new Map([...influence.ceilings].filter(([name]) => !clocks.has(name)));
    const monstersMove = influence.monsterPower !== "nothing";
    this.simulator = simulator;
    this.counters = ceilings;
    this.influence = influence;
    this.isExact = areAll && !monstersMove && !influence.rulesRoll;
    this.movers = monstersMove ? undefined : { walkers: influence.walkers, roll: false };
    this.fingerprints = new Fingerprints(world, influence, influence.twins);
    this.layouts = new Fingerprints(world, { ...influence, ceilings, walkers: [] });
    this.things = [...world.things.keys()].filter(
      (id) => !isA("scenery", id) && influence.isUseful(id),
    );
    this.start = { state, arrival: undefined, length: 0 };
    this.spots.set(this.keyOf(state), this.start);
    this.queue.add(this.start, 0);
  }

  keyOf(state: AdventureState): string {
    return state.ending ?? this.fingerprints.whole(state);
  }

  /** Explores from each position that these lines pass through, as well as from the start. */
  follow(lines: readonly string[]): void {
    let from = this.start;
    for (const line of lines) {
      const move: Move = { type: "line", line };
      const draft = this.simulator.draft(from.state);
      make(draft, move, this.simulator.meter);
      if (draft.isOver) return;
      // A line may only ask a question, so each has a spot of its own to go on from.
      from = this.spotAfter(from, move, draft);
      const key = this.keyOf(from.state);
      if (this.spots.has(key)) continue;
      this.spots.set(key, from);
      this.queue.add(from, from.length);
    }
  }

  /** It is stopped by the meter, if it doesn't run out of positions. */
  run(onSpot: () => void): void {
    for (let spot = this.queue.take(); spot !== undefined; spot = this.queue.take()) {
      if (spot.steps !== undefined || spot.state.ending !== undefined || this.isPastSaving(spot))
        continue;
      onSpot();
      const now = this.simulator.draft(spot.state);
      const moves = [...new Repertoire(now, this.influence, this.simulator.meter).moves()];
      const steps = moves.flatMap((move) => this.step(spot, move) ?? []);
      const traits = this.traitsOf(spot.state);
      spot.steps = steps;
      for (const step of steps) {
        if (!this.examine(step, traits)) continue;
        // And what if something had been dropped, shut or put out first?
        for (const { to: beside } of steps.filter(
          ({ to }) => to.state.room === spot.state.room && !to.state.ending,
        )) {
          const careless = beside.isLost ? undefined : this.step(beside, step.move);
          if (careless) this.examine(careless, this.traitsOf(beside.state));
        }
      }
    }
    this.isComplete = true;
  }

  /** Asks the reasoning, and if the spot is lost, asks of those before it too. */
  isLost(spot: Spot): boolean {
    for (let at: Spot | undefined = spot; at && at.isLost === undefined; at = at.arrival?.from) {
      at.isLost = at.state.ending === undefined && this.isHopeless(at.state);
      if (!at.isLost) break;
      if (at.arrival?.from.isLost === false) this.spoilers.add(at.arrival.deed);
    }
    return spot.isLost === true;
  }

  isKnownLost(state: AdventureState): boolean {
    return this.spots.get(this.keyOf(state))?.isLost ?? this.isHopeless(state);
  }

  isHopeless(state: AdventureState): boolean {
    return !new Possibilities(this.simulator.at(state), { meter: this.simulator.meter }).canWin;
  }

  /** Nothing, if it is refused. */
  made(state: AdventureState, move: Move): Draft | undefined {
    const draft = this.simulator.draft(state);
    this.moves++;
    return make(draft, move, this.simulator.meter, this.movers) ? draft : undefined;
  }

  private step(from: Spot, move: Move): Step | undefined {
    const draft = this.made(from.state, move);
    if (draft === undefined) return undefined;
    const key = this.keyOf(draft.state);
    this.simulator.meter.spend(STEPS.position + key.length / 2);
    const known = this.spots.get(key);
    if (known !== undefined) return { from, move, to: known, deed: this.deedOf(draft) };
    const spot = this.spotAfter(from, move, draft);
    const { state, length, arrival } = spot;
    const isNew = this.isNews(state.room, this.traitsOf(state));
    this.spots.set(key, spot);
    this.queue.add(
      spot,
      length +
        WAIT_FOR[this.spoilers.has(arrival?.deed ?? "") ? "doubted" : isNew ? "novel" : "familiar"],
    );
    return arrival;
  }

  private spotAfter(from: Spot, move: Move, draft: Draft): Spot {
    const spot: Spot = { state: draft.state, length: from.length + 1, arrival: undefined };
    spot.arrival = { from, move, to: spot, deed: this.deedOf(draft) };
    return spot;
  }

  deedOf({ events, world }: Draft): string {
    return deedIn(events, world) ?? "time";
  }

  /** Judges a step that is new in some way, unless it can be taken back. Says whether it can't. */
  private examine(step: Step, traits: readonly string[]): boolean {
    const { from, to, deed } = step;
    if (to === from || to.state.ending !== undefined || this.spoilers.has(deed)) return false;
    if (!this.isNews(deed, [from.state.room, ...traits]) || this.canTakeBack(step)) return false;
    if (!this.isLost(to)) {
      if (!this.leaps.has(deed)) this.leaps.set(deed, step);
      return true;
    }
    if (!this.isLost(from)) this.spoilers.add(deed);
    return false;
  }

  /** Whether one move brings all back as it was, apart from the time. */
  canTakeBack({ from, to, move }: Step): boolean {
    const layout = this.layouts.whole(from.state);
    if (this.layouts.whole(to.state) === layout) return true;
    const now = this.simulator.draft(to.state);
    const thing = move.type === "action" ? move.action.thing : undefined;
    const actions =
      to.state.room === from.state.room
        ? [...changesAt(now, (id) => id === thing)].map(({ action }) => action)
        : goingsAt(now);
    return actions.some((action) => {
      const back = this.made(to.state, doing(action));
      return back !== undefined && this.layouts.whole(back.state) === layout;
    });
  }

  private isPastSaving(spot: Spot): boolean {
    const steps = stepsUpTo(spot.arrival);
    this.simulator.meter.spend(steps.length / 4);
    if (steps.some(({ to }) => to.isLost)) spot.isLost = true;
    return spot.isLost ?? (this.spoilers.has(spot.arrival?.deed ?? "") && this.isLost(spot));
  }

  /** Whether any of the traits is new with this subject. */
  private isNews(subject: string, traits: readonly string[]): boolean {
    const { size } = this.met;
    this.simulator.meter.spend(traits.length * 2);
    for (const trait of traits) this.met.add(`${subject} ${trait}`);
    return this.met.size > size;
  }

  /** Of a thing that is put down, it matters only that it is no longer held. */
  private traitsOf(state: AdventureState): string[] {
    const now = this.simulator.at(state);
    const things = this.things.map((id) => {
      const place = placeOf(now, id);
      return `${id} ${isA("room", place) ? "" : place} ${openingOf(now, id)} ${isLit(now, id)} ${isWorn(now, id)}`;
    });
    const variables = [...this.counters].map(
      ([name, most]) => `${name} ${Math.min(Number(variableOf(now, name)), most, MOST_COUNTED)}`,
    );
    return [...things, ...variables, `${state.within} ${state.menu?.rule}`];
  }
}
