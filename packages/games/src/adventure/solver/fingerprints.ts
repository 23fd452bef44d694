import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import type { AdventureState } from "../state.ts";
import { type Id, isKind, PLAYER } from "../world/ids.ts";
import { thingOf, type World } from "../world/world.ts";

type Marker = (state: AdventureState, marks: (number | string)[]) => void;

/** Short texts by which a search knows a position again. */
export class Fingerprints {
  private readonly world: World;
  private readonly zoneOf: (place: Id) => Id;
  private readonly markers: readonly (Marker | undefined)[];
  private readonly codes = new Map<string, number>();

  /**
   * Rooms of the same zone count as one place for things to be in. `watchedRooms` are those of
   * which some condition asks whether they have been seen.
   */
  constructor(world: World, zoneOf: (place: Id) => Id, watchedRooms: readonly Id[] = []) {
    this.world = world;
    this.zoneOf = zoneOf;
    this.markers = Object.values(this.markersByPiece(watchedRooms));
  }

  /** All that the future depends on, apart from the number of the move. */
  whole(state: AdventureState): string {
    const marks: (number | string)[] = [];
    for (const mark of this.markers) mark?.(state, marks);
    return marks.join();
  }

  /** How each piece of the state is told. A new piece won't compile until it is here. */
  private markersByPiece(
    watchedRooms: readonly Id[],
  ): Record<keyof AdventureState, Marker | undefined> {
    const pairs =
      (
        tag: string,
        piece: (state: AdventureState) => HashMap.HashMap<string, string | number | boolean>,
      ): Marker =>
      (state, marks) => {
        if (HashMap.isEmpty(piece(state))) return;
        marks.push(tag);
        HashMap.forEach(piece(state), (value, id) =>
          marks.push(this.code(id), typeof value === "string" ? this.code(value) : Number(value)),
        );
      };
    return {
      room: ({ room }, marks) => marks.push(this.code(room)),
      health: ({ health }, marks) => marks.push(health),
      places: (state, marks) => marks.push(this.moved(state, true).join()),
      openings: pairs("o", ({ openings }) => openings),
      lights: pairs("l", ({ lights }) => lights),
      wounds: pairs("w", ({ wounds }) => wounds),
      worn: pairs("c", ({ worn }) => worn),
      variables: pairs("v", ({ variables }) => variables),
      spent: ({ spent }, marks) => HashSet.forEach(spent, (id) => marks.push(`s${this.code(id)}`)),
      // Apart from points, all that it bears on is `seen`, and goals that end the game.
      known: ({ known }, marks) => {
        for (const room of watchedRooms)
          if (HashSet.has(known, room)) marks.push(`k${this.code(room)}`);
      },
      // It follows from `places`.
      contents: undefined,
      // The search stops at an ending, and adds the move where chance depends on it.
      ...{ ending: undefined, moves: undefined, ticks: undefined },
      // These change what is shown, or what a word means, but not what can be done.
      ...{ cameFrom: undefined, conversation: undefined, disturbed: undefined },
      ...{ score: undefined, journal: undefined, recorded: undefined },
      ...{ cheated: undefined, plan: undefined, hintsGiven: undefined },
    };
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
