import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import * as Option from "effect/Option";
import { type Conversation, NEW_CONVERSATION } from "./conversation.ts";
import type { Id } from "./ids.ts";
import type { Bindings, Ending, Opening } from "./values.ts";
import { monsterOf, thingOf, type World } from "./world.ts";

/** A room found or points scored. */
export interface Milestone {
  readonly move: number;
  readonly feat: Id;
  readonly points: number;
}

/** The menu that is open. */
export interface Menu {
  readonly rule: Id;
  readonly caught: Bindings;
  /** Those that were listed. */
  readonly choices: readonly Id[];
}

/** The maps hold only what has changed since the file, so their size follows play, not the world. */
export interface AdventureState {
  readonly room: Id;
  readonly cameFrom: Id | undefined;
  /** What the player is directly in or on. */
  readonly within?: Id | undefined;
  readonly places: HashMap.HashMap<Id, Id>;
  readonly contents: HashMap.HashMap<Id, readonly Id[]>;
  readonly openings: HashMap.HashMap<Id, Opening>;
  readonly lights: HashMap.HashMap<Id, boolean>;
  readonly wounds: HashMap.HashMap<Id, number>;
  readonly worn: HashMap.HashMap<Id, boolean>;
  /** The objects whose first `appearance`, or time unlisted, is over. */
  readonly disturbed: HashSet.HashSet<Id>;
  /** Flags and counters, by name. */
  readonly variables: HashMap.HashMap<string, boolean | number>;
  /** The `once` rules that have fired. */
  readonly spent: HashSet.HashSet<Id>;
  /** How often each rule's `chance` has been rolled since the last move. Absent if none has. */
  readonly rolls?: HashMap.HashMap<Id, number> | undefined;
  /** How far round its route each walker is. Absent until one has walked, and so are the next two. */
  readonly stops?: HashMap.HashMap<Id, number>;
  /** How often each `{one of}` and `{in turn}` has been shown. */
  readonly shown?: HashMap.HashMap<string, number>;
  /** The topics that each speaker has mentioned, in the words used. */
  readonly mentioned?: HashMap.HashMap<Id, readonly string[]>;
  readonly menu?: Menu | undefined;
  /** How many steps have been given of each of the author's hints, by its place in the list. */
  readonly hintsGiven: HashMap.HashMap<number, number>;
  /** The rooms seen, and whatever has been scored. */
  readonly known: HashSet.HashSet<Id>;
  /** The latest first. */
  readonly journal: List.List<Milestone>;
  readonly health: number;
  readonly score: number;
  readonly moves: number;
  readonly ticks: number;
  readonly ending: Ending | undefined;
  readonly recorded: boolean;
  readonly cheated: boolean;
  /** The last hint's way to win, and the move at which it was given. */
  readonly plan: { readonly move: number; readonly commands: readonly string[] } | undefined;
  readonly conversation: Conversation;
}

export interface Situation {
  readonly world: World;
  readonly state: AdventureState;
}

export function initial({ content: world }: { readonly content: World }): AdventureState {
  const { moves = 0, score = 0, wounds = 0, cheated = false, known = [] } = world.progress ?? {};
  return {
    room: world.start,
    ...(world.startsWithin && { within: world.startsWithin }),
    cameFrom: undefined,
    places: HashMap.empty(),
    contents: HashMap.empty(),
    openings: HashMap.empty(),
    lights: HashMap.empty(),
    wounds: HashMap.empty(),
    worn: HashMap.empty(),
    disturbed: HashSet.empty(),
    variables: HashMap.empty(),
    spent: HashSet.fromIterable(world.spentRules),
    hintsGiven: HashMap.empty(),
    known: HashSet.fromIterable(known),
    journal: List.empty(),
    health: Math.max(world.health - wounds, 1),
    score,
    moves,
    ticks: world.progress?.ticks ?? 0,
    ending: undefined,
    recorded: false,
    cheated,
    plan: undefined,
    conversation: NEW_CONVERSATION,
  };
}

const changed = <Key, Value>(changes: HashMap.HashMap<Key, Value>, key: Key): Value | undefined =>
  Option.getOrUndefined(HashMap.get(changes, key));

export const withEntry = <Key, Value>(
  map: HashMap.HashMap<Key, Value> | undefined,
  key: Key,
  value: Value,
): HashMap.HashMap<Key, Value> => HashMap.set(map ?? HashMap.empty(), key, value);

export const placeOf = ({ world, state }: Situation, id: Id): Id =>
  changed(state.places, id) ?? thingOf(world, id).home;

export const contentsOf = ({ world, state }: Situation, place: Id): readonly Id[] =>
  changed(state.contents, place) ?? world.contents.get(place) ?? [];

export function openingOf({ world, state }: Situation, id: Id): Opening | undefined {
  const { opening } = thingOf(world, id);
  return opening && (changed(state.openings, id) ?? opening);
}

export function isLit({ world, state }: Situation, id: Id): boolean {
  const { light } = thingOf(world, id);
  return light !== undefined && (changed(state.lights, id) ?? light !== "off");
}

export const woundsOf = ({ world, state }: Situation, id: Id): number =>
  changed(state.wounds, id) ?? monsterOf(world, id).wounds;

export function isWorn({ world, state }: Situation, id: Id): boolean {
  const { clothing } = thingOf(world, id);
  return clothing !== undefined && (changed(state.worn, id) ?? clothing === "worn");
}

export const variableOf = ({ world, state }: Situation, name: string): boolean | number =>
  changed(state.variables, name) ?? world.variables.get(name) ?? 0;

export const rollsOf = ({ state }: Situation, rule: Id): number =>
  (state.rolls && changed(state.rolls, rule)) ?? 0;

export const stopOf = ({ world, state }: Situation, id: Id): number =>
  (state.stops && changed(state.stops, id)) ?? monsterOf(world, id).round?.start ?? 0;

export const timesShown = ({ world, state }: Situation, form: string): number =>
  (state.shown && changed(state.shown, form)) ?? world.progress?.shown.get(form) ?? 0;

export const topicsMentionedBy = ({ world, state }: Situation, id: Id): readonly string[] =>
  (state.mentioned && changed(state.mentioned, id)) ?? monsterOf(world, id).mentioned;

export const stepsGiven = ({ world, state }: Situation, hint: number): number =>
  changed(state.hintsGiven, hint) ?? world.hints[hint]?.given ?? 0;

/** Another position, with what neither undo nor a restart may take back. */
export function carriedOver(to: AdventureState, from: AdventureState): AdventureState {
  const { verbosity } = from.conversation;
  const conversation = { ...to.conversation, question: undefined, ...(verbosity && { verbosity }) };
  return { ...to, cheated: from.cheated, conversation };
}

export function withoutQuestion(state: AdventureState): AdventureState {
  if (state.conversation.question === undefined) return state;
  return { ...state, conversation: { ...state.conversation, question: undefined } };
}
