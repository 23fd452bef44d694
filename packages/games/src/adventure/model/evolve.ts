import * as HashMap from "effect/HashMap";
import * as HashSet from "effect/HashSet";
import * as List from "effect/List";
import {
  afterAsked,
  afterLeaving,
  afterMisunderstood,
  afterUnderstood,
  inAnotherRoom,
} from "./conversation.ts";
import type { AdventureEvent } from "./events.ts";
import { type Id, isA, NOWHERE, PLAYER } from "./ids.ts";
import {
  type AdventureState,
  carriedOver,
  contentsOf,
  initial,
  isWorn,
  placeOf,
  rollsOf,
  type Situation,
  topicsMentionedBy,
  withEntry,
  withoutQuestion,
  woundsOf,
} from "./state.ts";
import { afterShowing } from "./text-choices.ts";
import type { Opening } from "./values.ts";
import { ruleOf, thingOf, type World } from "./world.ts";

/** Events carry their outcomes, so nothing here looks at a condition. */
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
        conversation: afterUnderstood(world, state.conversation, event),
      };
    case "Restarted":
      return carriedOver(initial({ content: world }), state);
    case "VerbositySet":
      return { ...state, conversation: { ...state.conversation, verbosity: event.verbosity } };
    case "Asked":
      return { ...state, conversation: afterAsked(state.conversation, event) };
    case "Misunderstood":
      return event.reason === "empty"
        ? state
        : { ...state, conversation: afterMisunderstood(state.conversation, event) };
    case "Went":
      return {
        ...state,
        room: event.to,
        cameFrom: event.way ? event.from : state.cameFrom,
        conversation: inAnotherRoom(state.conversation),
      };
    case "Transported":
      return {
        ...state,
        room: event.to,
        cameFrom: event.to === event.from ? state.cameFrom : event.from,
        conversation: inAnotherRoom(state.conversation),
      };
    case "RoomSeen":
      return event.scene.dark || HashSet.has(state.known, event.scene.room)
        ? state
        : achieved(state, event.scene.room, 0);
    case "Taken":
      return move(state, event.thing, PLAYER);
    case "Put":
    case "MonsterShifted":
      return move(state, event.thing, event.place);
    case "Moved": {
      const next = move(state, event.thing, event.place);
      return event.worn ? dressed(next, event.thing, true) : next;
    }
    case "Entered":
    case "PlayerMoved":
      return { ...state, within: event.thing };
    case "Exited":
      return { ...state, within: event.to };
    case "MenuShown":
      return {
        ...state,
        menu: { rule: event.rule, caught: event.caught ?? [], choices: event.choices },
      };
    case "MenuClosed":
      return { ...state, menu: undefined };
    case "TextChosen":
      return afterShowing({ world, state }, event);
    case "TopicsMentioned": {
      const topics = [...topicsMentionedBy({ world, state }, event.monster), ...event.topics];
      return { ...state, mentioned: withEntry(state.mentioned, event.monster, topics) };
    }
    case "Dressed":
      return dressed(state, event.thing, event.worn);
    case "Consumed":
      return event.usedUp ? move(state, event.thing, NOWHERE) : state;
    case "OpeningSet":
      return set(event.thing, event.opening);
    case "VariableSet":
      return { ...state, variables: HashMap.set(state.variables, event.name, event.value) };
    case "RuleFired":
      return ruleOf(world, event.rule).once
        ? { ...state, spent: HashSet.add(state.spent, event.rule) }
        : state;
    case "RuleRolled": {
      const count = rollsOf({ world, state }, event.rule) + 1;
      return { ...state, rolls: withEntry(state.rolls, event.rule, count) };
    }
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
      // If a rule brings it back, it comes back whole.
      return { ...move(emptied, monster, NOWHERE), wounds: HashMap.set(state.wounds, monster, 0) };
    }
    case "TimePassed":
      return event.by === "move"
        ? { ...state, moves: state.moves + 1, ...(state.rolls && { rolls: undefined }) }
        : { ...state, ticks: state.ticks + 1 };
    case "MonsterMoved": {
      const { monster, to, stop } = event;
      const conversation = afterLeaving(state.conversation, event);
      const next = move(
        conversation === state.conversation ? state : { ...state, conversation },
        monster,
        to,
      );
      return stop === undefined ? next : { ...next, stops: withEntry(state.stops, monster, stop) };
    }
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
    case "Advised":
      return {
        ...state,
        cheated: true,
        hintsGiven: HashMap.set(state.hintsGiven, event.hint, event.step + 1),
      };
    case "HintFailed":
      return { ...state, cheated: true };
    case "Began":
    case "TopicsListed":
    case "Answered":
    case "AboutTold":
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
  // Coming on stage is no disturbance.
  const { appearance, listed, portable } = thingOf(now.world, thing);
  const disturbs =
    from !== NOWHERE &&
    !isA("monster", thing) &&
    (appearance !== undefined || (portable && !listed));
  return {
    ...(isWorn(now, thing) ? dressed(state, thing, false) : state),
    disturbed: disturbs ? HashSet.add(state.disturbed, thing) : state.disturbed,
    places: HashMap.set(state.places, thing, to),
    contents: HashMap.set(contents, to, [...contentsOf(now, to), thing]),
  };
}

const dressed = (state: AdventureState, thing: Id, worn: boolean): AdventureState => ({
  ...state,
  worn: HashMap.set(state.worn, thing, worn),
});

function achieved(state: AdventureState, feat: Id, points: number): AdventureState {
  const { known, journal, moves, score } = state;
  // A room that scores is already in the journal, from being seen a moment ago.
  const isRepeat = List.isCons(journal) && journal.head.feat === feat && isA("room", feat);
  const earlier = isRepeat ? journal.tail : journal;
  return {
    ...state,
    known: HashSet.add(known, feat),
    journal: List.cons({ move: moves, feat, points }, earlier),
    score: score + points,
  };
}
