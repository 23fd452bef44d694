/** Finds what the words after "go" mean. */

import * as HashSet from "effect/HashSet";
import { err, ok, type Result } from "neverthrow";
import { exitNamed, shownExits } from "../model/exits.ts";
import { type Id, isA } from "../model/ids.ts";
import { type RouteStep, routeTo } from "../model/routes.ts";
import type { Situation } from "../model/state.ts";
import { DIRECTIONS, isCompassPoint, type Words, wayOf, wordsOf } from "../model/words.ts";
import { inMainWords, roomOf, thingOf } from "../model/world.ts";
import { misunderstood, Nouns, type Unclear } from "./nouns.ts";
import { preferring, referentsOf } from "./referents.ts";
import { wordsForRoom } from "./surroundings.ts";

export type Destination =
  | { readonly type: "way"; readonly way: string }
  | { readonly type: "thing"; readonly thing: Id }
  /** To a room that has been seen. It is empty if that is this room, and absent if none is open. */
  | { readonly type: "route"; readonly route: readonly RouteStep[] | undefined }
  /** "Down from the table". */
  | { readonly type: "off"; readonly thing: Id };

export const TOWARDS: Words = [
  ...["to", "towards", "toward", "the", "through", "into", "onto", "in", "on", "over", "across"],
  ...["along", "back", "of"],
];

/** The exit here that these words name, or else a direction or an exit of some other room. */
export function wayIn(now: Situation, words: Words): string | undefined {
  const meant = wayOf((inMainWords(now.world, words) ?? []).join(" "));
  const way = DIRECTIONS.has(meant) ? meant : wayOf(words.join(" "));
  const isKnown = DIRECTIONS.has(way) || now.world.ways.has(way);
  return exitNamed(now, way)?.way ?? (isKnown ? way : undefined);
}

/** An exit, a door, a room next to this one, or any room that has been seen. */
export function destinationOf(nouns: Nouns, phrase: Words): Result<Destination, Unclear> {
  const { now } = nouns;
  const start = phrase.findIndex((word) => !TOWARDS.includes(word));
  const words = phrase.slice(start);
  const named = wayIn(now, words);
  if (start < 0 && named === undefined) return err({ type: "What" });
  // "North south" is not a way of going north.
  if (words.length === 2 && words.map(wayOf).every(isCompassPoint)) {
    return err(misunderstood("noPattern"));
  }
  const exitFor = (part: Words): string | undefined => exitNamed(now, wayOf(part.join(" ")))?.way;
  const by = (way: string): Result<Destination, Unclear> => ok({ type: "way", way });
  // A compass point is never taken for a room such as the West Wing, or for a door.
  const exit = exitFor(phrase) ?? exitFor(words) ?? (isCompassPoint(named ?? "") && named);
  if (exit) return by(exit);

  const [first = "", ...rest] = words;
  const perch = /^(up|down|out)$/.test(first) ? furnitureIn(nouns, rest) : undefined;
  if (perch !== undefined) return ok({ type: first === "up" ? "thing" : "off", thing: perch });

  // A direction may lead a phrase, as in "down the ladder", but "north door" is a door's name.
  const found = nouns.one(words, [(_, id) => isA("door", id)]);
  const thing = found.unwrapOr(undefined);
  const isDoor = thing && isA("door", thing) && !DIRECTIONS.has(named ?? "");
  const leading = isDoor
    ? undefined
    : (exitTo(now, words) ?? exitFor([first]) ?? (thing ? undefined : wayAfter(now, words)));
  if (leading !== undefined) return by(leading);
  if (thing === undefined && DIRECTIONS.has(named ?? "")) return by(named ?? "");

  // From a distance, the tower may be scenery here as well as a room.
  const isFar = thing === undefined || isA("scenery", thing);
  const rooms = isFar ? roomsCalled(now, words, phrase.slice(0, start).includes("to")) : [];
  const others = rooms.filter((room) => room !== now.state.room);
  if (others.length > 0) return ok({ type: "route", route: routeTo(now, new Set(others)) });
  if (thing !== undefined) return ok({ type: "thing", thing });
  if (rooms.length > 0) return ok({ type: "route", route: [] });
  const way = named ?? exitFor(phrase.slice(0, 1));
  return way === undefined ? found.map((id) => ({ type: "thing", thing: id })) : by(way);
}

/** To climb down from a table, or out of a basket, is not to leave the room. A well may be a way on. */
export function furnitureIn(nouns: Nouns, phrase: Words): Id | undefined {
  const name = phrase.filter((word) => !/^(from|off|on|onto)$/.test(word));
  const id = nouns.afresh().one(name, []).unwrapOr(undefined);
  const { holds, portable, isEnterable } = id === undefined ? {} : thingOf(nouns.now.world, id);
  return holds === "on" || (holds === "in" && portable) || isEnterable ? id : undefined;
}

/** The seen rooms with these words in their names. After "to", an exit's name serves for where it leads. */
function roomsCalled({ world, state }: Situation, phrase: Words, isGoal: boolean): readonly Id[] {
  const words = phrase.flatMap(wordsOf).filter((word) => word !== "the");
  const nameOf = (room: Id): Words =>
    wordsForRoom({ world, state }, room).filter((word) => word !== "the");
  const seen = HashSet.toValues(state.known).filter((id) => isA("room", id));
  const named = seen.filter((room) => words.every((word) => nameOf(room).includes(word)));
  if (named.length > 0) return preferring(named, (room) => nameOf(room).length === words.length);
  return (isGoal ? seen : [])
    .flatMap((room) => roomOf(world, room).exits)
    .filter(({ way, aliases, hidden }) => !hidden && [way, ...aliases].includes(words.join(" ")))
    .flatMap(({ choices }) => choices.map(({ to }) => to))
    .filter((room) => HashSet.has(state.known, room));
}

/** The way by which somebody of that name has been seen to leave. */
function wayAfter(now: Situation, words: Words): string | undefined {
  const { leavers = [] } = now.state.conversation;
  const name = words[0] === "after" ? words.slice(1) : words;
  return leavers.find(({ monster }) => {
    const nouns = new Nouns(now, referentsOf(now, [monster]));
    return nouns.one(name, []).isOk();
  })?.way;
}

function exitTo(now: Situation, phrase: Words): string | undefined {
  const words = phrase.flatMap(wordsOf);
  return shownExits(now).find(({ choices }) => {
    const names = choices.map(({ to }) => wordsForRoom(now, to));
    return names.some((name) => words.every((word) => name.includes(word)));
  })?.way;
}
