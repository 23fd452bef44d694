import type { Problem } from "@ludolog/core";
import type { Ending, Opening } from "./schema.ts";

/** Each kind has its own ids in the file, so here an id starts with its kind: `room:yard`. */
export type Id = string;
export type Kind = "room" | "door" | "object" | "monster" | "scenery" | "goal";

export const idOf = (kind: Kind, name: string): Id => `${kind}:${name}`;
export const asWritten = (id: Id): string => id.slice(id.indexOf(":") + 1);
export const isKind = (kind: Kind, id: Id): boolean => id.startsWith(kind);

/** The place of whatever is in the player's hands. */
export const PLAYER: Id = "player";
/** The place of doors, which belong to exits, and of monsters that have gone. */
export const NOWHERE: Id = "nowhere";

export interface Choice {
  readonly to: Id;
  readonly door: Id | undefined;
  readonly needs: readonly Id[];
  readonly carry: number | undefined;
  readonly says: string | undefined;
  readonly refusal: string | undefined;
}

export interface Exit {
  /** As the parser spells it: `n` and `North` are both `north`. */
  readonly way: string;
  readonly aliases: readonly string[];
  readonly hidden: boolean;
  readonly choices: readonly Choice[];
}

export interface Room {
  readonly id: Id;
  readonly name: string;
  readonly description: string | undefined;
  readonly brief: string | undefined;
  readonly dark: boolean;
  readonly exits: readonly Exit[];
  /** The file's `then`. */
  readonly onward: readonly Choice[];
  readonly ends: Ending | undefined;
  readonly points: number;
}

/** Anything that the player can name: an object, a door, a monster or scenery. */
export interface Thing {
  readonly id: Id;
  /** Without an article. */
  readonly name: string;
  readonly aliases: readonly string[];
  readonly article: string | undefined;
  readonly plural: string | undefined;
  readonly description: string | undefined;
  /** Where it starts. */
  readonly home: Id;
  readonly portable: boolean;
  readonly weight: number;
  readonly points: number;
  readonly text: string | undefined;
  readonly holds: "in" | "on" | undefined;
  /** How it starts, if it opens at all. */
  readonly opening: Opening | undefined;
  readonly key: Id | undefined;
  readonly light: "on" | "off" | "always" | undefined;
  readonly shows: Id | undefined;
  readonly damage: number | undefined;
}

export interface Monster {
  readonly id: Id;
  readonly wanders: number;
  readonly roams: ReadonlySet<Id> | undefined;
  readonly steals: number;
  readonly carry: number | undefined;
  readonly attacks: number;
  readonly damage: number;
  readonly health: number;
  readonly armour: number;
  readonly wounds: number;
  readonly guards: readonly string[];
  readonly wants: Id | undefined;
  readonly parting: string | undefined;
}

export interface Goal {
  readonly id: Id;
  readonly bring: readonly Id[];
  readonly to: Id;
  readonly says: string | undefined;
  readonly points: number;
  readonly wins: boolean;
}

/** How far a saved game had got. */
export interface Progress {
  readonly moves: number;
  readonly score: number;
  readonly wounds: number;
  readonly cheated: boolean;
  readonly known: readonly Id[];
}

/** A checked world file, indexed so that a turn looks only at what is near the player. */
export interface World {
  /** The file's text, from which a save is made. */
  readonly source: string;
  readonly title: string;
  readonly intro: string | undefined;
  readonly start: Id;
  readonly carry: number | undefined;
  readonly health: number;
  readonly mostPoints: number;
  readonly rooms: ReadonlyMap<Id, Room>;
  readonly things: ReadonlyMap<Id, Thing>;
  readonly monsters: ReadonlyMap<Id, Monster>;
  readonly goals: ReadonlyMap<Id, Goal>;
  /** What each place holds at the start. */
  readonly contents: ReadonlyMap<Id, readonly Id[]>;
  /** The goals that each place is the end of. */
  readonly goalsAt: ReadonlyMap<Id, readonly Goal[]>;
  /** Every word in the intro, or in the name of a thing or an exit. */
  readonly words: ReadonlySet<string>;
  /** Every word or phrase that is an exit somewhere. */
  readonly ways: ReadonlySet<string>;
  /** The first word of each of those phrases: `ring` in "ring bell". */
  readonly verbs: ReadonlySet<string>;
  readonly progress: Progress | undefined;
  /** Of text that YAML may have read wrongly. */
  readonly warnings: readonly Problem[];
}

/** Loading has checked every id in the world, so only a damaged log can name one that isn't there. */
function lookUp<Value>(values: ReadonlyMap<Id, Value>, id: Id): Value {
  const value = values.get(id);
  if (value === undefined) throw new Error(`The world has no ${id}`);
  return value;
}

export const roomOf = (world: World, id: Id): Room => lookUp(world.rooms, id);
export const thingOf = (world: World, id: Id): Thing => lookUp(world.things, id);
export const monsterOf = (world: World, id: Id): Monster => lookUp(world.monsters, id);
export const goalOf = (world: World, id: Id): Goal => lookUp(world.goals, id);

/** One choice of an exit, or with no `way` one of the room's `then`. */
export function choiceOf(
  world: World,
  { from, way, choice }: { readonly from: Id; readonly way?: string; readonly choice: number },
): Choice | undefined {
  const { exits, onward } = roomOf(world, from);
  return (exits.find((exit) => exit.way === way)?.choices ?? onward)[choice];
}

export const isUnconditional = ({ needs, carry }: Choice): boolean =>
  needs.length === 0 && carry === undefined;

/** Whether the choice applies whatever the player has done. */
export const isCertain = (choice: Choice): boolean =>
  isUnconditional(choice) && choice.door === undefined;

/** Every list of choices that leads out of a room. */
export const forksOf = ({ exits, onward }: Room): (readonly Choice[])[] => [
  ...exits.map((exit) => exit.choices),
  onward,
];

/** Adds to the list under a key. */
export function fileUnder<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [value]);
  else list.push(value);
}
