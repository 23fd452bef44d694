import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import { type Condition, conditionText } from "../model/condition.ts";
import { holds } from "../model/holds.ts";
import { HERE, type Id, isA, NOWHERE, PLAYER } from "../model/ids.ts";
import { type Situation, stopOf, variableOf } from "../model/state.ts";
import type { Monster } from "../model/world.ts";
import { monsterOf, thingOf, type World } from "../model/world.ts";
import { beatOf } from "../turn/monsters.ts";
import type { Aims, Asked } from "./aims.ts";
import { thresholdsIn } from "./influence.ts";
import { clocksIn } from "./variants.ts";

interface Description {
  /** What has been brought about. */
  readonly changes: readonly string[];
  /** The useful things in hand, or put where they belong. */
  readonly load: readonly string[];
  /** What holds of the clocks. Like what follows, it may be new without being progress. */
  readonly times: readonly string[];
  readonly surroundings: readonly string[];
}

/** Describes a position by what the aims ask about, so that a search can tell what is new in it. */
export class Traits {
  /** What is asked about the clocks, which are the counters that every-move rules add to. */
  private readonly clockFacts: ReadonlyMap<string, Condition>;
  private readonly clockAims: readonly Asked[];
  private readonly clocks: readonly string[];
  private readonly counts: ReadonlyMap<string, number>;
  private readonly watchedRooms: ReadonlySet<Id>;
  private readonly aims: Aims;
  private readonly walkers: readonly Monster[];

  constructor(world: World, aims: Aims) {
    const clocks = clocksIn(world);
    const facts = aims.asked.map(({ fact }) => fact);
    const isOfClock = (fact: Condition): boolean => "name" in fact && clocks.has(fact.name);
    this.clockFacts = new Map(facts.filter(isOfClock).map((fact) => [conditionText(fact), fact]));
    this.counts = thresholdsIn(facts.filter((fact) => !isOfClock(fact)));
    this.watchedRooms = new Set(facts.flatMap((fact) => (fact.type === "seen" ? fact.room : [])));
    this.clocks = [...thresholdsIn(facts.filter(isOfClock)).keys()];
    this.clockAims = aims.asked.filter(({ fact }) => isOfClock(fact));
    this.aims = aims;
    this.walkers = world.walkers.filter(({ id }) => aims.things.has(id));
  }

  /** How many things are looked at to describe a position, whether or not they have changed. */
  get size(): number {
    return this.clockFacts.size + this.counts.size + this.watchedRooms.size;
  }

  get hasClock(): boolean {
    return this.clocks.length > 0;
  }

  /** Whether a clock moved between the two. */
  ticks(before: Situation, after: Situation): boolean {
    return this.clocks.some((name) => variableOf(before, name) !== variableOf(after, name));
  }

  timesAt(now: Situation): string[] {
    return [...this.clockFacts].filter(([, fact]) => holds(now, fact)).map(([text]) => text);
  }

  /** Whether an aim asks something of a clock that isn't so yet. */
  awaitsClock(now: Situation): boolean {
    return this.clockAims.some(({ fact, truth }) => holds(now, fact) !== truth);
  }

  of(now: Situation): Description {
    const { world, state } = now;
    const { things, toFetch, destinations } = this.aims;
    const changes = this.settings(now);
    const load: string[] = [];
    const surroundings: string[] = [];
    const isAskedFor = (id: Id): boolean =>
      isA("monster", id) || (destinations.get(id)?.includes(HERE) ?? false);
    HashMap.forEach(state.places, (place, id) => {
      if (!things.has(id)) return;
      if (place !== NOWHERE && thingOf(world, id).home === NOWHERE) changes.push(`${id} on stage`);
      if (place === PLAYER && toFetch.has(id)) load.push(id);
      else if (destinations.get(id)?.includes(place) && place !== NOWHERE)
        load.push(`${id}@${place}`);
      else if (this.isTelling(world, id, place)) changes.push(`${id}@${place}`);
      else if (place === state.room && isAskedFor(id)) surroundings.push(`${id}@here`);
    });
    if (state.within !== undefined) surroundings.push(`in ${state.within}`);
    if (state.menu !== undefined) surroundings.push(`menu ${state.menu.rule}`);
    for (const { id, round } of this.walkers) {
      surroundings.push(`${id} ${stopOf(now, id)} ${beatOf(state) % (round?.every ?? 1)}`);
    }
    if (state.health < world.health) surroundings.push(`health ${state.health}`);
    return { changes, load, times: this.timesAt(now), surroundings };
  }

  /** The changes to flags, counters, lids, lights and the like. */
  private settings(now: Situation): string[] {
    const { world, state } = now;
    const found: string[] = [];
    for (const [name, most] of this.counts) {
      const value = variableOf(now, name);
      if (value !== world.variables.get(name))
        found.push(`${name}=${Math.min(Number(value), most)}`);
    }
    const note = (value: unknown, id: Id): void => {
      if (this.aims.things.has(id)) found.push(`${id}=${value}`);
    };
    HashMap.forEach(state.openings, note);
    HashMap.forEach(state.lights, note);
    HashMap.forEach(state.wounds, note);
    HashMap.forEach(state.worn, (isWorn, id) => isWorn && note("worn", id));
    if (world.scoreToWin) found.push(`score=${Math.min(state.score, world.scoreToWin)}`);
    for (const room of this.watchedRooms) if (HashSet.has(state.known, room)) found.push(room);
    return found;
  }

  /** Where a thing was merely put down, or where a monster has wandered, tells nothing. */
  private isTelling(world: World, id: Id, place: Id): boolean {
    if (place === NOWHERE) return true;
    if (isA("monster", id)) {
      const { wanders, follows, round } = monsterOf(world, id);
      return wanders === 0 && (follows ?? round) === undefined;
    }
    const { portable, isVehicle } = thingOf(world, id);
    return !portable && !isVehicle;
  }
}
