import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import type { Id } from "../model/ids.ts";
import { instanceKey } from "../model/rule.ts";
import { type AdventureState, variableOf } from "../model/state.ts";
import type { Monster } from "../model/world.ts";
import { monsterOf, thingOf, type World } from "../model/world.ts";
import { beatOf } from "../turn/monsters.ts";
import type { Twins } from "./twins.ts";

type Marker = (state: AdventureState, marks: (number | string)[]) => void;

/** Which of the differences that only rules can notice make a difference. */
export interface Distinctions {
  /** The rooms of which some condition asks whether they have been seen, and any feats whose points count. */
  readonly watched: readonly Id[];
  /** The flags and counters that matter, each with a value above which all are alike. */
  readonly ceilings: ReadonlyMap<string, number>;
  /** The `once` rules that matter. */
  readonly onceRules: readonly Id[];
  /** The choices of menus that matter. */
  readonly choices: ReadonlySet<Id>;
  /** Those on routes whose whereabouts matter. */
  readonly walkers: readonly Monster[];
}

/** Short texts by which a search knows a position again. */
export class Fingerprints {
  private readonly world: World;
  private readonly twins: Twins | undefined;
  private readonly markers: readonly (Marker | undefined)[];
  private readonly codes = new Map<string, number>();

  /** With `twins`, positions that differ only in which twin is where are the same. */
  constructor(world: World, distinctions: Distinctions, twins?: Twins) {
    this.world = world;
    this.twins = twins;
    this.markers = Object.values(this.markersByPiece(distinctions));
  }

  /** All that the future depends on, apart from the number of the move. */
  whole(state: AdventureState): string {
    const marks: (number | string)[] = [];
    for (const mark of this.markers) mark?.(state, marks);
    return marks.join();
  }

  /** How each piece of the state is told. A new piece won't compile until it is here. */
  private markersByPiece({
    watched,
    ceilings,
    onceRules,
    choices,
    walkers,
  }: Distinctions): Record<keyof AdventureState, Marker | undefined> {
    const { world } = this;
    const paces = new Set(walkers.map(({ round }) => round?.every ?? 1));
    const changes =
      <Value extends string | number | boolean>(
        tag: string,
        piece: (state: AdventureState) => HashMap.HashMap<Id, Value>,
        atFirst: (id: Id) => Value | undefined,
      ): Marker =>
      (state, marks) => {
        if (HashMap.isEmpty(piece(state))) return;
        HashMap.forEach(piece(state), (value, id) => {
          if (value === atFirst(id)) return;
          marks.push(
            tag + this.code(id),
            typeof value === "string" ? this.code(value) : Number(value),
          );
        });
      };
    const members =
      (ids: readonly Id[], piece: (state: AdventureState) => HashSet.HashSet<Id>): Marker =>
      (state, marks) => {
        for (const id of ids) if (HashSet.has(piece(state), id)) marks.push(`k${this.code(id)}`);
      };
    return {
      room: ({ room }, marks) => marks.push(this.code(room)),
      within: ({ within }, marks) => within && marks.push(`i${this.code(within)}`),
      stops: changes(
        "s",
        ({ stops }) => stops ?? HashMap.empty(),
        (id) => monsterOf(world, id).round?.start,
      ),
      // Routes keep time by the moves, and where chance depends on them the search adds them whole.
      moves: (state, marks) => {
        for (const every of paces) marks.push(beatOf(state) % every);
      },
      menu: ({ menu }, marks) => {
        for (const id of menu?.choices ?? []) {
          if (choices.has(id))
            marks.push(`m${this.code(instanceKey({ id, caught: menu?.caught ?? [] }))}`);
        }
      },
      health: ({ health }, marks) => marks.push(health),
      places: (state, marks) => this.markPlaces(state, marks),
      rolls: changes(
        "r",
        ({ rolls }) => rolls ?? HashMap.empty(),
        () => 0,
      ),
      openings: changes(
        "o",
        ({ openings }) => openings,
        (id) => thingOf(world, id).opening,
      ),
      lights: changes(
        "l",
        ({ lights }) => lights,
        (id) => thingOf(world, id).light !== "off",
      ),
      wounds: changes(
        "w",
        ({ wounds }) => wounds,
        (id) => monsterOf(world, id).wounds,
      ),
      worn: changes(
        "c",
        ({ worn }) => worn,
        (id) => thingOf(world, id).clothing === "worn",
      ),
      variables: (state, marks) => {
        if (ceilings.size > 0) marks.push("v");
        for (const [name, ceiling] of ceilings) {
          marks.push(Math.min(Number(variableOf({ world, state }, name)), ceiling));
        }
      },
      spent: members(onceRules, ({ spent }) => spent),
      // Apart from points, all that it bears on is `seen`, and goals that end the game.
      known: members(watched, ({ known }) => known),
      // It follows from `places`.
      contents: undefined,
      // The search stops at an ending, and makes no ticks.
      ...{ ending: undefined, ticks: undefined },
      // These change what is shown, or what a word means, but not what can be done.
      ...{ cameFrom: undefined, conversation: undefined, disturbed: undefined },
      ...{ shown: undefined, mentioned: undefined },
      score: ({ score }, marks) =>
        world.scoreToWin && marks.push(Math.min(score, world.scoreToWin)),
      ...{ journal: undefined, recorded: undefined },
      ...{ cheated: undefined, plan: undefined, hintsGiven: undefined },
    };
  }

  private markPlaces({ places }: AdventureState, marks: (number | string)[]): void {
    const ofTwins: string[] = [];
    HashMap.forEach(places, (place, id) => {
      const { home } = thingOf(this.world, id);
      if (place === home) return;
      const likeness = this.twins?.likenessOf(id);
      if (likeness === undefined) marks.push(`p${this.code(id)}`, this.code(place));
      else ofTwins.push(`t${likeness} ${this.code(home)} ${this.code(place)}`);
    });
    for (const mark of ofTwins.sort()) marks.push(mark);
  }

  /** Numbers are shorter than names. */
  private code(name: string): number {
    const code = this.codes.get(name) ?? this.codes.size;
    this.codes.set(name, code);
    return code;
  }
}
