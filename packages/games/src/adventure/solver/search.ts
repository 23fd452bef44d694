import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import { type Deed, perform, play } from "../rules/deeds.ts";
import { Draft, type Table } from "../rules/draft.ts";
import { everythingIn } from "../rules/senses.ts";
import { type AdventureState, openingOf } from "../state.ts";
import { PLAYER } from "../world/world.ts";
import { featsIn, used } from "./feats.ts";
import { Fingerprints } from "./fingerprints.ts";
import { Frontier } from "./frontier.ts";
import { everyDeed, optionsAt } from "./options.ts";
import type { Stakes } from "./stakes.ts";
import { zonesOf } from "./zones.ts";

export type Finding =
  | { readonly type: "won"; readonly deeds: readonly Deed[] }
  | { readonly type: "exhausted" | "outOfBudget" };

interface Position {
  readonly state: AdventureState;
  /** The latest first. */
  readonly deeds: List.List<Deed>;
  /** What has been done for the first time on the way here. */
  readonly feats: HashSet.HashSet<string>;
  /** Set once its likely deeds have been tried. */
  readonly isSecondLook: boolean;
}

/**
 * - `live`: the game as it is played.
 * - `frozen`: the monsters take no turns.
 * - `rough`: frozen, and blind to where in a zone a thing lies, so that exhausting it proves nothing.
 */
type Manner = "live" | "frozen" | "rough";

/** Explores positions by the game's own rules. */
export class Search {
  /** How many positions it has reached. */
  states = 0;
  private readonly table: Table;
  private readonly stakes: Stakes;
  private readonly monstersMove: boolean;
  private readonly isRough: boolean;
  private readonly fingerprints: Fingerprints;
  private readonly frontier = new Frontier<Position>();
  private readonly seen = new Set<string>();

  constructor(table: Table, stakes: Stakes, manner: Manner) {
    this.table = table;
    this.stakes = stakes;
    this.monstersMove = manner === "live";
    this.isRough = manner === "rough";
    this.fingerprints = new Fingerprints(
      table.content,
      this.isRough ? zonesOf(table.content) : new Map(),
    );
  }

  from(state: AdventureState, budget: number): Finding {
    this.reach({ state, deeds: List.empty(), feats: HashSet.empty(), isSecondLook: false });
    for (let here = this.frontier.take(); here !== undefined; here = this.frontier.take()) {
      for (const next of this.successors(here)) {
        if (next.state.ending === "lose") continue;
        if (next.state.ending === undefined && !this.reach(next)) continue;
        if (++this.states > budget) return { type: "outOfBudget" };
        if (next.state.ending === "win") {
          return { type: "won", deeds: List.toArray(next.deeds).reverse() };
        }
      }
    }
    return { type: "exhausted" };
  }

  private *successors(here: Position): Iterable<Position> {
    const now = { world: this.table.content, state: here.state };
    const { safe, likely, unlikely } = optionsAt(now, this.stakes);
    let deeds = this.monstersMove ? everyDeed(now) : unlikely;
    if (!here.isSecondLook) {
      for (const deed of this.monstersMove ? [] : safe) {
        const next = this.after(here, deed);
        if (next !== undefined) return yield next;
      }
      if (deeds.length > 0) {
        this.frontier.defer({ ...here, isSecondLook: true }, 1, HashSet.size(here.feats));
      }
      deeds = this.monstersMove ? [...safe, ...likely] : likely;
    }
    for (const deed of deeds) {
      const next = this.after(here, deed);
      if (next !== undefined) yield next;
    }
  }

  private after(here: Position, deed: Deed): Position | undefined {
    const draft = new Draft(here.state, this.table);
    if (!(this.monstersMove ? play : perform)(draft, deed)) return undefined;
    let { feats } = here;
    for (const event of draft.events) {
      for (const feat of featsIn(draft, this.stakes, event)) feats = HashSet.add(feats, feat);
    }
    return { state: draft.state, deeds: List.cons(deed, here.deeds), feats, isSecondLook: false };
  }

  /** Adds a position to the frontier, unless it has been reached before. */
  private reach(position: Position): boolean {
    const { state, feats } = position;
    // Monsters roll by the number of the move.
    const key = `${this.monstersMove ? state.moves : ""} ${this.fingerprints.whole(state)}`;
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    const now = { world: this.table.content, state };
    const doors = [...HashMap.keys(state.openings)].filter(
      (id) => this.stakes.diverting.has(id) && openingOf(now, id) === "open",
    );
    // Ferrying things through a gate one by one repeats rooms and loads, but not what is left where.
    const left = this.isRough ? this.fingerprints.leavings(state) : "";
    const spot = `${state.room} ${HashSet.size(feats)} ${state.health} ${doors} ${left}`;
    const carried = everythingIn(now, PLAYER).sort();
    // What has served once is the first thing to leave behind.
    const unspent = carried.filter((id) => !HashSet.has(feats, used(id)));
    this.frontier.add(position, { spot, carried, progress: HashSet.size(feats) + unspent.length });
    return true;
  }
}
