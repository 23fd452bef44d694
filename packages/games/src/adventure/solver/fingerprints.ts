import * as HashMap from "effect/HashMap";
import type { AdventureState } from "../state.ts";
import { type Id, isKind, PLAYER, thingOf, type World } from "../world/world.ts";

/** Short texts by which a search knows a position again. */
export class Fingerprints {
  private readonly world: World;
  private readonly zoneOf: (place: Id) => Id;
  private readonly codes = new Map<string, number>();

  /** Rooms of the same zone count as one place for things to be in. */
  constructor(world: World, zoneOf: (place: Id) => Id) {
    this.world = world;
    this.zoneOf = zoneOf;
  }

  /** All that the future depends on, apart from the number of the move. */
  whole(state: AdventureState): string {
    const marks = [this.code(state.room), state.health, ...this.moved(state, true)];
    HashMap.forEach(state.openings, (opening, id) => marks.push(this.code(id), this.code(opening)));
    HashMap.forEach(state.lights, (on, id) => marks.push(this.code(id), this.code(String(on))));
    HashMap.forEach(state.wounds, (wounds, id) => marks.push(this.code(id), -1 - wounds));
    return marks.join();
  }

  /** What has been left where. */
  leavings(state: AdventureState): string {
    return this.moved(state, false).join();
  }

  private moved(state: AdventureState, withCarried: boolean): number[] {
    const marks: number[] = [];
    HashMap.forEach(state.places, (place, id) => {
      const { home } = thingOf(this.world, id);
      if (place === home || (place === PLAYER && !withCarried)) return;
      const isRoom = isKind("room", place);
      const zone = isRoom ? this.zoneOf(place) : place;
      if (!isRoom || zone !== this.zoneOf(home)) marks.push(this.code(id), this.code(zone));
    });
    return marks;
  }

  /** Numbers are shorter than names. */
  private code(name: string): number {
    const code = this.codes.get(name) ?? this.codes.size;
    this.codes.set(name, code);
    return code;
  }
}
