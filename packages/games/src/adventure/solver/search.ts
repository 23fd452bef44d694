import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";

import { type Deed, perform, play } from "../rules/deeds.ts";
import { Draft, type Table } from "../rules/draft.ts";
import { everythingIn } from "../rules/senses.ts";
import { type AdventureState, openingOf } from "../state.ts";
import { type Id, PLAYER, thingOf } from "../world/world.ts";
import { featsIn, used } from "./feats.ts";
import { Frontier } from "./frontier.ts";
import { everyDeed, optionsAt } from "./options.ts";
import type { Stakes } from "./stakes.ts";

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

/** Explores positions by the game's own rules, with the monsters either moving or frozen. */
export class Search {
  /** How many positions it has reached. */
  states = 0;
  private readonly table: Table;
  private readonly stakes: Stakes;
  private readonly monstersMove: boolean;
  private readonly frontier = new Frontier<Position>();
  private readonly seen = new Set<string>();
  private readonly codes = new Map<string, number>();

  constructor(table: Table, stakes: Stakes, monsters: "moving" | "frozen") {
    this.table = table;
    this.stakes = stakes;
    this.monstersMove = monsters === "moving";
  }

  from(state: AdventureState, budget: number): Finding {
    this.reach({
      state,
      deeds: List.empty(),
      feats: HashSet.empty(),
      isSecondLook: false,
    });
    for (let here = this.frontier.take(); here !== undefined; here = this.frontier.take()) {
      for (const next of this.successors(here)) {
        if (next.state.ending === "lose") continue;
        if (next.state.ending === undefined && !this.reach(next)) continue;
        if (++this.states > budget) return { type: "outOfBudget" };
        if (next.state.ending === "win")
          return { type: "won", deeds: List.toArray(next.deeds).reverse() };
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
      if (deeds.length > 0)
        this.frontier.defer({ ...here, isSecondLook: true }, 1, HashSet.size(here.feats));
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
    for (const event of draft.events)
      for (const feat of featsIn(draft, this.stakes, event)) feats = HashSet.add(feats, feat);
    return { state: draft.state, deeds: List.cons(deed, here.deeds), feats, isSecondLook: false };
  }

  /** Adds a position to the frontier, unless it has been reached before. */
  private reach(position: Position): boolean {
    const { state, feats } = position;
    const key = this.keyOf(state);
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    const now = { world: this.table.content, state };
    const doors = [...HashMap.keys(state.openings)].filter(
      (id) => this.stakes.diverting.has(id) && openingOf(now, id) === "open",
    );
    const spot = `${state.room} ${HashSet.size(feats)} ${state.health} ${doors}`;
    const carried = everythingIn(now, PLAYER).sort();
    // What has served once is the first thing to leave behind.
    const unspent = carried.filter((id) => !HashSet.has(feats, used(id)));
    this.frontier.add(position, { spot, carried, progress: HashSet.size(feats) + unspent.length });
    return true;
  }

  /** All that the future depends on. Moving monsters roll by the move's number, so that counts. */
  private keyOf(state: AdventureState): string {
    const key = [this.code(state.room), this.monstersMove ? state.moves : 0, state.health];
    const add = (id: Id, value: number): void => void key.push(this.code(id), value);
    HashMap.forEach(state.places, (place, id) => {
      if (place !== thingOf(this.table.content, id).home) add(id, this.code(place));
    });
    HashMap.forEach(state.openings, (opening, id) => add(id, this.code(opening)));
    HashMap.forEach(state.lights, (on, id) => add(id, this.code(String(on))));
    HashMap.forEach(state.wounds, (wounds, id) => add(id, -1 - wounds));
    return key.join();
  }

  /** Numbers make shorter keys than names do. */
  private code(name: string): number {
    const code = this.codes.get(name) ?? this.codes.size;
    this.codes.set(name, code);
    return code;
  }
}
