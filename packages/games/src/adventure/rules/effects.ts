import type { Draft } from "../model/draft.ts";
import { type Effect, isShown } from "../model/effect.ts";
import type { EventOf } from "../model/events.ts";
import { holds, placeMeant } from "../model/holds.ts";
import { HERE, type Id, isA, PLAYER } from "../model/ids.ts";
import { isWorn, openingOf, placeOf, variableOf } from "../model/state.ts";
import { MOST, type Opening } from "../model/values.ts";
import { holdersOf, roomHere, seatsOf, standsHere, vehicleOf } from "../model/whereabouts.ts";
import { thingOf } from "../model/world.ts";
import { arrive } from "./arrival.ts";
import { depart } from "./departure.ts";

/** What each effect makes of a door or a lid, from each way that it may be. */
const OPENINGS = {
  open: { open: "open", closed: "open", locked: "open" },
  close: { open: "closed", closed: "closed", locked: "locked" },
  lock: { open: "locked", closed: "locked", locked: "locked" },
  unlock: { open: "open", closed: "closed", locked: "closed" },
} satisfies Record<string, Record<Opening, Opening>>;

/** `cause` is the rule or the goal whose effects they are. */
export function applyAll(draft: Draft, effects: readonly Effect[], cause: Id): void {
  let isArriving = false;
  for (const [index, effect] of effects.entries()) {
    if (draft.isOver) return;
    const { room } = draft.state;
    apply(draft, effect, cause);
    isArriving ||= effect.type === "go" || draft.state.room !== room;
    if (!isArriving || draft.isOver) continue;
    // A room is shown as late as can be, so that it has what the rule goes on to put there.
    const { onward, ends } = roomHere(draft);
    const next = effects[index + 1];
    if (next && !isShown(next) && onward.length === 0 && !ends) continue;
    endJourney(draft);
    isArriving = false;
  }
}

/** Shows where the player has come to. A goal may have wanted their vehicle there. */
export function endJourney(draft: Draft): true {
  arrive(draft);
  const vehicle = vehicleOf(draft);
  return vehicle === undefined || reachGoals(draft, vehicle);
}

/** The one place that says what an effect does. Each event carries its outcome. */
function apply(draft: Draft, effect: Effect, cause: Id): true {
  switch (effect.type) {
    case "set":
      return setVariable(draft, effect.name, effect.value);
    case "add": {
      const sum = Number(variableOf(draft, effect.name)) + effect.amount;
      return setVariable(draft, effect.name, Math.min(Math.max(sum, 0), MOST));
    }
    case "move":
      return move(draft, effect.thing, placeMeant(draft, effect.place));
    case "swap":
      return swap(draft, effect.thing, effect.other);
    case "go":
      return depart(draft, { type: "Transported", from: draft.state.room, to: effect.room });
    case "seat":
      return seat(draft, effect.place === HERE ? undefined : effect.place);
    case "open":
    case "close":
    case "lock":
    case "unlock": {
      const before = openingOf(draft, effect.thing) ?? "open";
      const opening = OPENINGS[effect.type][before];
      return opening === before || draft.tell({ type: "OpeningSet", thing: effect.thing, opening });
    }
    case "score":
      return draft.tell({ type: "Scored", feat: cause, points: effect.points });
    case "end":
      return draft.end(effect.ending, effect.name);
  }
}

export const setVariable = (draft: Draft, name: string, value: boolean | number): true =>
  variableOf(draft, name) === value || draft.tell({ type: "VariableSet", name, value });

const contains = (draft: Draft, outer: Id, inner: Id): boolean =>
  outer === inner || (draft.world.things.has(inner) && holdersOf(draft, inner).includes(outer));

/** The player can be put only in or on what stands in their room. */
function seat(draft: Draft, thing: Id | undefined): true {
  if (thing === draft.state.within || (thing && !standsHere(draft, thing))) return true;
  return draft.tell({ type: "PlayerMoved", ...(thing && { thing }) });
}

/** Nothing can go inside itself, so such an effect does nothing. */
function move(draft: Draft, thing: Id, place: Id): true {
  if (placeOf(draft, thing) === place || contains(draft, thing, place)) return true;
  const { room } = draft.state;
  const holdsPlayer = place !== room && seatsOf(draft).includes(thing);
  if (holdsPlayer && isA("room", place))
    return depart(draft, { type: "Transported", from: room, to: place }, thing);
  if (holdsPlayer) seat(draft, undefined);
  draft.tell({ type: "Moved", thing, place });
  return reachGoals(draft, thing);
}

function swap(draft: Draft, one: Id, other: Id): true {
  if (contains(draft, one, other) || contains(draft, other, one)) return true;
  if (seatsOf(draft).some((id) => id === one || id === other)) seat(draft, undefined);
  const moves = [inPlaceOf(draft, one, other), inPlaceOf(draft, other, one)];
  for (const moved of moves) draft.tell({ type: "Moved", ...moved });
  reachGoals(draft, one);
  return reachGoals(draft, other);
}

function inPlaceOf(draft: Draft, thing: Id, other: Id): Omit<EventOf<"Moved">, "type"> {
  if (isA("monster", thing)) {
    // It can't be in a bag, so it appears in the room where the bag is.
    const outermost = holdersOf(draft, other).at(-1) ?? PLAYER;
    return { thing, place: outermost === PLAYER ? draft.state.room : outermost };
  }
  const isPutOn = isWorn(draft, other) && thingOf(draft.world, thing).clothing !== undefined;
  return { thing, place: placeOf(draft, other), ...(isPutOn && { worn: true }) };
}

/** For a thing that the player or a rule has just put somewhere. */
export function reachGoals(draft: Draft, thing: Id): true {
  for (const goal of draft.world.goalsAt.get(placeOf(draft, thing)) ?? []) {
    const isOpen = goal.bring.includes(thing) && !draft.knows(goal.id);
    if (isOpen && holds(draft, goal.condition)) applyAll(draft, goal.effects, goal.id);
  }
  return true;
}
