import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import type { Deed } from "../rules/deeds.ts";
import { perform, play } from "../rules/moves.ts";
import { everythingIn } from "../rules/whereabouts.ts";
import { type AdventureState, openingOf } from "../state.ts";
import { type Id, PLAYER } from "../world/ids.ts";
import { achievementsIn, used } from "./achievements.ts";
import { candidatesAt, eachDeed } from "./candidates.ts";
import { Fingerprints } from "./fingerprints.ts";
import { Frontier } from "./frontier.ts";
import { STEPS } from "./meter.ts";
import type { Relevance } from "./relevance.ts";
import type { Simulator } from "./simulator.ts";
import { zonesIn } from "./zones.ts";

interface Position {
  readonly state: AdventureState;
  /** The latest first. */
  readonly deeds: List.List<Deed>;
  /** What has been done for the first time on the way here. */
  readonly achievements: HashSet.HashSet<string>;
  /** Set once its likely deeds have been tried. */
  readonly isSecondLook: boolean;
}

/**
 * - `exact`: the game as it is played.
 * - `monstersFrozen`: the monsters take no turns.
 * - `approximate`: also blind to where in a zone a thing lies, so that exhausting it proves nothing.
 */
export type Mode = "exact" | "monstersFrozen" | "approximate";

/** Explores positions by the game's own rules, for as long as the simulator's meter allows. */
export class Search {
  private readonly simulator: Simulator;
  private readonly relevance: Relevance;
  private readonly monstersMove: boolean;
  private readonly isApproximate: boolean;
  private readonly fingerprints: Fingerprints;
  private readonly frontier = new Frontier<Position>();
  private readonly seen = new Set<string>();

  constructor(simulator: Simulator, relevance: Relevance, mode: Mode) {
    const { world } = simulator;
    this.simulator = simulator;
    this.relevance = relevance;
    this.monstersMove = mode === "exact";
    this.isApproximate = mode === "approximate";
    const zoneOf = this.isApproximate ? zonesIn(world) : (id: Id): Id => id;
    this.fingerprints = new Fingerprints(world, zoneOf);
  }

  /** The deeds that win, if there are any. */
  from(state: AdventureState): readonly Deed[] | "exhausted" {
    this.reach({ state, deeds: List.empty(), achievements: HashSet.empty(), isSecondLook: false });
    for (let here = this.frontier.take(); here !== undefined; here = this.frontier.take()) {
      for (const next of this.successors(here)) {
        if (next.state.ending === "win") return List.toArray(next.deeds).reverse();
        if (next.state.ending === undefined) this.reach(next);
      }
    }
    return "exhausted";
  }

  private *successors(here: Position): Iterable<Position> {
    const now = this.simulator.at(here.state);
    if (here.isSecondLook && this.monstersMove) return yield* this.afterEach(here, eachDeed(now));
    const { safe, likely, unlikely } = candidatesAt(now, this.relevance);
    if (here.isSecondLook) return yield* this.afterEach(here, unlikely);
    for (const next of this.afterEach(here, safe)) {
      yield next;
      if (!this.monstersMove) return;
    }
    if (this.monstersMove || unlikely.length > 0) {
      this.frontier.defer({ ...here, isSecondLook: true }, 1, HashSet.size(here.achievements));
    }
    yield* this.afterEach(here, likely);
  }

  private *afterEach(here: Position, deeds: Iterable<Deed>): Iterable<Position> {
    for (const deed of deeds) {
      const next = this.after(here, deed);
      if (next !== undefined) yield next;
    }
  }

  private after(here: Position, deed: Deed): Position | undefined {
    const draft = this.simulator.draft(here.state);
    if ((this.monstersMove ? play : perform)(draft, deed) === undefined) return undefined;
    let { achievements } = here;
    for (const event of draft.events) {
      for (const achievement of achievementsIn(draft, this.relevance, event))
        achievements = HashSet.add(achievements, achievement);
    }
    return {
      state: draft.state,
      deeds: List.cons(deed, here.deeds),
      achievements,
      isSecondLook: false,
    };
  }

  /** Adds a position to the frontier, unless it has been reached before. */
  private reach(position: Position): void {
    const { state, achievements } = position;
    // Chance is rolled by the number of the move.
    const key = `${this.monstersMove ? state.moves : ""} ${this.fingerprints.whole(state)}`;
    this.simulator.meter.spend(key.length / 2);
    if (this.seen.has(key)) return;
    this.simulator.meter.spend(STEPS.position);
    this.seen.add(key);
    const now = this.simulator.at(state);
    const doors = [...HashMap.keys(state.openings)].filter(
      (id) => this.relevance.diverting.has(id) && openingOf(now, id) === "open",
    );
    // Ferrying things through a gate one by one repeats rooms and loads, but not what is left where.
    const left = this.isApproximate ? this.fingerprints.leavings(state) : "";
    const spot = `${state.room} ${HashSet.size(achievements)} ${state.health} ${doors} ${left}`;
    const carried = everythingIn(now, PLAYER).sort();
    // What has served once is the first thing to leave behind.
    const unspent = carried.filter((id) => !HashSet.has(achievements, used(id)));
    this.frontier.add(position, {
      spot,
      carried,
      progress: HashSet.size(achievements) + unspent.length,
    });
  }
}
