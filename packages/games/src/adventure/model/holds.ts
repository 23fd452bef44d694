import * as HashSet from "effect/HashSet";
import type { OfKind } from "./condition.ts";
import { type Condition, compare, NEVER_SO } from "./condition.ts";
import { HERE, type Id, isA, NOWHERE, PLAYER } from "./ids.ts";
import type { Rule } from "./rule.ts";
import {
  contentsOf,
  isLit,
  isWorn,
  openingOf,
  placeOf,
  type Situation,
  variableOf,
} from "./state.ts";
import {
  doorsOf,
  enclosureOf,
  everythingIn,
  isAttached,
  isCarried,
  isShut,
  loadOf,
  roomHere,
  seatsOf,
  visibleIn,
} from "./whereabouts.ts";
import { roomOf } from "./world.ts";

/** The one place that says what a condition means. */
export function holds(now: Situation, condition: Condition): boolean {
  switch (condition.type) {
    case "at":
      return now.state.room === condition.room;
    case "seen":
      return HashSet.has(now.state.known, condition.room);
    case "carrying":
      return isCarried(now, condition.thing);
    case "wearing":
      return isWorn(now, condition.thing);
    case "near":
      return isNear(now, condition.thing, condition.ignoresDark);
    case "in":
      return placeOf(now, condition.thing) === placeMeant(now, condition.place);
    case "within":
      return seatsOf(now).includes(condition.thing);
    case "open":
    case "locked":
      return openingOf(now, condition.thing) === condition.type;
    case "lit":
      return isLit(now, condition.thing);
    case "flag":
      return variableOf(now, condition.name) === true;
    case "counter":
      return compare(
        Number(variableOf(now, condition.name)),
        condition.comparison,
        condition.value,
      );
    case "load":
      return loadOf(now) <= condition.most;
    case "not":
      return !holds(now, condition.condition);
    case "all":
      return condition.conditions.every((part) => holds(now, part));
    case "any":
      return anyHolds(now, condition);
  }
}

/** A kind may be large, but few of its members are where the condition looks. */
function anyHolds(
  now: Situation,
  { conditions, ofKind }: Extract<Condition, { type: "any" }>,
): boolean {
  const [first] = conditions;
  const members = ofKind && first && membersThatMayFit(now, first, ofKind);
  if (!members) return conditions.some((part) => holds(now, part));
  return members.some((id) => holds(now, ofKind.byMember.get(id) ?? NEVER_SO));
}

function membersThatMayFit(
  now: Situation,
  example: Condition,
  { byMember }: OfKind,
): readonly Id[] | undefined {
  const { room } = now.state;
  switch (example.type) {
    case "at":
      return [room];
    case "carrying":
    case "wearing":
      return everythingIn(now, PLAYER);
    case "near":
      return [room, PLAYER, ...doorsOf(roomHere(now))].flatMap((id) => [
        id,
        ...everythingIn(now, id),
      ]);
    case "in":
      if (byMember.get(example.place) === example) return [placeOf(now, example.thing)];
      // What starts offstage is in no list.
      return example.place === NOWHERE
        ? undefined
        : contentsOf(now, placeMeant(now, example.place));
    default:
      return undefined;
  }
}

export const placeMeant = ({ state }: Situation, place: Id): Id =>
  place === HERE ? state.room : place;

export function isDark(now: Situation, room = now.state.room): boolean {
  const isHere = room === now.state.room;
  const enclosure = isHere ? enclosureOf(now) : undefined;
  if (enclosure === undefined) {
    const { dark, ends } = roomOf(now.world, room);
    if (dark === undefined || ends !== undefined || !holds(now, dark)) return false;
  }
  const shines = (place: Id): boolean => visibleIn(now, place).some((id) => isLit(now, id));
  return !shines(enclosure ?? room) && !(isHere && shines(PLAYER));
}

/** Not in the dark, nor from inside something that is shut. */
export const seesRoom = (now: Situation): boolean => enclosureOf(now) === undefined && !isDark(now);

/** Whether the thing is in scope, found without looking at all the others that are. */
export function isNear(now: Situation, id: Id, ignoresDark = false): boolean {
  const enclosure = enclosureOf(now);
  if (id === enclosure || (enclosure === undefined && seatsOf(now).includes(id))) return true;
  let inner = id;
  for (let holder = placeOf(now, id); now.world.things.has(holder); holder = placeOf(now, inner)) {
    if (holder === enclosure) return true;
    if (isShut(now, holder) && !isAttached(now, inner)) return false;
    inner = holder;
  }
  const outermost = placeOf(now, inner);
  if (outermost === PLAYER) return true;
  if (enclosure !== undefined) return false;
  if (isA("door", inner)) return doorsOf(roomHere(now)).includes(inner);
  return outermost === now.state.room && (ignoresDark || !isDark(now));
}

export const mayFire = (now: Situation, { id, once, condition }: Rule): boolean =>
  !(once && HashSet.has(now.state.spent, id)) && holds(now, condition);
