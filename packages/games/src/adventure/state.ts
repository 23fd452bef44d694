import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import * as Option from "effect/Option";
import { asked, type Conversation, misunderstood, SILENCE, understood } from "./conversation.ts";
import type { AdventureEvent } from "./events.ts";
import type { Ending, Opening } from "./world/schema.ts";
import { type Id, monsterOf, NOWHERE, PLAYER, thingOf, type World } from "./world/world.ts";

/** A room found or points scored. */
export interface Milestone {
  readonly move: number;
  readonly feat: Id;
  readonly points: number;
}

/** The maps hold only what has changed since the file, so their size follows play, not the world. */
export interface AdventureState {
  readonly room: Id;
  readonly cameFrom: Id | undefined;
  readonly places: HashMap.HashMap<Id, Id>;
  readonly contents: HashMap.HashMap<Id, readonly Id[]>;
  readonly openings: HashMap.HashMap<Id, Opening>;
  readonly lights: HashMap.HashMap<Id, boolean>;
  readonly wounds: HashMap.HashMap<Id, number>;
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
    cameFrom: undefined,
    places: HashMap.empty(),
    contents: HashMap.empty(),
    openings: HashMap.empty(),
    lights: HashMap.empty(),
    wounds: HashMap.empty(),
    known: HashSet.fromIterable(known),
    journal: List.empty(),
    health: Math.max(world.health - wounds, 1),
    score,
    moves,
    ticks: 0,
    ending: undefined,
    recorded: false,
    cheated,
    plan: undefined,
    conversation: SILENCE,
  };
}

const changed = <Value>(changes: HashMap.HashMap<Id, Value>, id: Id): Value | undefined =>
  Option.getOrUndefined(HashMap.get(changes, id));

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

export function evolve(
  state: AdventureState,
  event: AdventureEvent,
  { content: world }: { readonly content: World },
): AdventureState {
  const move = (from: AdventureState, thing: Id, place: Id): AdventureState =>
    moved({ world, state: from }, thing, place);
  const set = (thing: Id, opening: Opening): AdventureState => ({
    ...state,
    openings: HashMap.set(state.openings, thing, opening),
  });
  switch (event.type) {
    case "Understood":
      return {
        ...state,
        conversation: understood(state.conversation, event),
      };
    case "Asked":
      return { ...state, conversation: asked(state.conversation, event) };
    case "Misunderstood":
      return event.reason === "empty"
        ? state
        : { ...state, conversation: misunderstood(state.conversation, event) };
    case "Went":
      return { ...state, room: event.to, cameFrom: event.way ? event.from : state.cameFrom };
    case "RoomSeen":
      return event.scene.dark || HashSet.has(state.known, event.scene.room)
        ? state
        : achieved(state, event.scene.room, 0);
    case "Taken":
      return move(state, event.thing, PLAYER);
    case "Put":
    case "MonsterShifted":
      return move(state, event.thing, event.place);
    case "Opened":
      return set(event.thing, "open");
    case "Closed":
    case "Unlocked":
      return set(event.thing, "closed");
    case "Locked":
      return set(event.thing, "locked");
    case "Switched":
      return { ...state, lights: HashMap.set(state.lights, event.thing, event.on) };
    case "Struck": {
      const wounds = woundsOf({ world, state }, event.monster) + event.damage;
      return { ...state, wounds: HashMap.set(state.wounds, event.monster, wounds) };
    }
    case "MonsterLeft": {
      const { monster, room, leaving, gift } = event;
      const paid = gift === undefined ? state : move(state, gift, monster);
      const emptied = leaving.reduce((next, thing) => move(next, thing, room), paid);
      return move(emptied, monster, NOWHERE);
    }
    case "TimePassed":
      return event.by === "move"
        ? { ...state, moves: state.moves + 1 }
        : { ...state, ticks: state.ticks + 1 };
    case "MonsterMoved":
      return move(state, event.monster, event.to);
    case "Wounded":
      return { ...state, health: event.health };
    case "Scored":
      return achieved(state, event.feat, event.points);
    case "Ended":
      return { ...withoutQuestion(state), ending: event.ending };
    case "ScoreRecorded":
      return { ...state, recorded: true };
    case "Hinted":
      return { ...state, cheated: true, plan: { move: state.moves, commands: event.plan } };
    case "HintFailed":
      return { ...state, cheated: true };
    case "Began":
    case "Refused":
    case "Barred":
    case "WindowSeen":
    case "ExitsSeen":
    case "Examined":
    case "InventorySeen":
    case "SelfSeen":
    case "Gestured":
    case "DarknessFell":
    case "ScoreTold":
      return state;
  }
}

function moved(now: Situation, thing: Id, to: Id): AdventureState {
  const { state } = now;
  const from = placeOf(now, thing);
  if (from === to) return state;
  const left = contentsOf(now, from).filter((other) => other !== thing);
  const contents = HashMap.set(state.contents, from, left);
  return {
    ...state,
    places: HashMap.set(state.places, thing, to),
    contents: HashMap.set(contents, to, [...contentsOf(now, to), thing]),
  };
}

function achieved(state: AdventureState, feat: Id, points: number): AdventureState {
  const { known, journal, moves, score } = state;
  // A room that scores is already in the journal, from being seen a moment ago.
  const earlier = List.isCons(journal) && journal.head.feat === feat ? journal.tail : journal;
  return {
    ...state,
    known: HashSet.add(known, feat),
    journal: List.cons({ move: moves, feat, points }, earlier),
    score: score + points,
  };
}

export function withoutQuestion(state: AdventureState): AdventureState {
  if (state.conversation.question === undefined) return state;
  return { ...state, conversation: { ...state.conversation, question: undefined } };
}
