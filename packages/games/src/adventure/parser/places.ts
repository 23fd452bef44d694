import * as HashSet from "effect/HashSet";
import { err, ok, type Result } from "neverthrow";
import { isDark } from "../rules/conditions.ts";
import { routeTo } from "../rules/routes.ts";
import { exitExists } from "../rules/senses.ts";
import { wordingNow } from "../rules/texts.ts";
import { exitNamed } from "../rules/travel.ts";
import { isCarried, roomHere } from "../rules/whereabouts.ts";
import type { Situation } from "../state.ts";
import { type Id, isKind } from "../world/ids.ts";
import { type Exit, roomOf, thingOf } from "../world/world.ts";
import { FILLERS, misunderstood, type Nouns, type Unclear } from "./nouns.ts";
import type { Order } from "./orders.ts";
import { ROLES } from "./roles.ts";
import { preferring } from "./scope.ts";
import { DIRECTIONS, isCompassPoint, wayOf, wordsOf } from "./words.ts";

export const TOWARDS: readonly string[] = [
  ...["to", "towards", "toward", "the", "through", "into", "onto", "in", "on", "over", "across"],
  ...["along", "back", "of"],
];

/** The exit here that these words name, or else a direction or an exit of some other room. */
export function wayIn(now: Situation, words: readonly string[]): string | undefined {
  const way = wayOf(words.join(" "));
  const isKnown = DIRECTIONS.has(way) || now.world.ways.has(way);
  return exitNamed(now, way)?.way ?? (isKnown ? way : undefined);
}

/** What follows "go": an exit, a door, a room next to this one, or any room that has been seen. */
export function journey(nouns: Nouns, phrase: readonly string[]): Result<Order, Unclear> {
  const { now } = nouns;
  const start = phrase.findIndex((word) => !TOWARDS.includes(word));
  const words = phrase.slice(start);
  if (start < 0 && wayIn(now, words) === undefined) return err({ type: "What" });
  // "North south" is not a way of going north.
  if (words.length === 2 && words.map(wayOf).every(isCompassPoint))
    return err(misunderstood("noPattern"));
  const readings = [phrase, words, words.slice(0, 1), phrase.slice(0, 1)].map((reading) =>
    wayIn(now, reading),
  );
  const exitAt = (index: number): Exit | undefined => exitNamed(now, readings[index] ?? "");
  const [, direction = ""] = readings;
  // A compass point is never taken for a room such as the West Wing, or for a door.
  if (isCompassPoint(direction)) return ok({ verb: "go", way: exitAt(0)?.way ?? direction });
  const isLed = /^(up|down|out)$/.test(words[0] ?? "") && !exitAt(0) && !exitAt(1);
  const perch = isLed ? furnitureIn(nouns, words.slice(1)) : undefined;
  if (perch !== undefined) {
    return ok(
      words[0] === "up"
        ? { verb: "enter", thing: perch }
        : { verb: "refuse", reason: "notWithin", thing: perch },
    );
  }
  // A direction may lead a phrase, as in "down the ladder", but "north door" is a door's name.
  const thing = nouns.one(words, [(_, id) => isKind("door", id)]);
  const isDoor = thing.isOk() && isKind("door", thing.value) && !DIRECTIONS.has(direction);
  const exit = exitAt(0) ?? exitAt(1) ?? (isDoor ? undefined : (exitTo(now, words) ?? exitAt(2)));
  const way = exit?.way ?? (thing.isOk() ? undefined : (readings[1] ?? exitAt(3)?.way));
  if (way !== undefined) return ok({ verb: "go", way });
  // From a distance, the tower may be scenery here as well as a room.
  const isNear = thing.isOk() && !isKind("scenery", thing.value);
  const walk = isNear ? undefined : walkTo(now, words, thing.isOk());
  return walk ? ok(walk) : thing.map((id) => ({ verb: "enter", thing: id }));
}

/** To climb down from a table, or out of a basket, is not to leave the room. A well may be a way on. */
export function furnitureIn(nouns: Nouns, phrase: readonly string[]): Id | undefined {
  const name = phrase.filter((word) => !/^(from|off|on|onto)$/.test(word));
  const id = nouns.afresh().one(name, []).unwrapOr(undefined);
  const { holds, portable } = id === undefined ? {} : thingOf(nouns.now.world, id);
  return holds === "on" || (holds === "in" && portable) ? id : undefined;
}

/** Nothing if no room that has been seen has these words in its name. */
function walkTo(now: Situation, phrase: readonly string[], isScenery: boolean): Order | undefined {
  const words = phrase.flatMap(wordsOf).filter((word) => word !== "the");
  const nameOf = (room: Id): string[] =>
    wordsOf(roomOf(now.world, room).name).filter((word) => word !== "the");
  const named = HashSet.toValues(now.state.known).filter(
    (id) => isKind("room", id) && words.every((word) => nameOf(id).includes(word)),
  );
  const meant = preferring(named, (room) => nameOf(room).length === words.length);
  if (meant.length === 0) return undefined;
  const goals = new Set(meant.filter((room) => room !== now.state.room));
  if (goals.size === 0) return isScenery ? undefined : { verb: "refuse", reason: "alreadyHere" };
  const route = routeTo(now, goals);
  return route ? { verb: "walk", route } : { verb: "refuse", reason: "noRoute" };
}

const plainExits = (now: Situation): Exit[] =>
  roomHere(now).exits.filter((exit) => !exit.hidden && exitExists(now, exit));

function exitTo(now: Situation, phrase: readonly string[]): Exit | undefined {
  const words = phrase.flatMap(wordsOf);
  return plainExits(now).find(({ choices }) => {
    const names = choices.map(({ to }) => wordsOf(roomOf(now.world, to).name));
    return names.some((name) => words.every((word) => name.includes(word)));
  });
}

/** The first of these ways that the room has, or else its only exit. */
export function obviousWay(now: Situation, ways: readonly string[]): string | undefined {
  const [only, ...others] = plainExits(now);
  const named = ways.flatMap((way) => exitNamed(now, way) ?? [])[0];
  return named?.way ?? (ways.includes("out") && others.length === 0 ? only?.way : undefined);
}

/** "Leave" walks out only of the place where the player is. To leave an object is to put it down. */
export function leaving(nouns: Nouns, phrase: readonly string[] = []): Result<Order[], Unclear> {
  const { now } = nouns;
  const way = obviousWay(now, ["out"]);
  const out: Order[] = [way === undefined ? { verb: "exits" } : { verb: "go", way }];
  const words = phrase.filter((word) => !FILLERS.includes(word));
  if (words.length === 0 || namesThisRoom(nouns, phrase)) return ok(out);
  const found = nouns.many(phrase, [ROLES.inHand]);
  if (found.isErr()) {
    const here = [...THIS_PLACE, ...wordsOf(wordingNow(now, roomHere(now).description))];
    if (words.length === 1 && here.includes(words[0] ?? "") && !DIRECTIONS.has(words[0] ?? ""))
      return ok(out);
    const going = journey(nouns, phrase);
    return going.isOk() && going.value.verb !== "walk" ? ok([going.value]) : err(found.error);
  }
  return ok(
    found.value.flatMap((thing): Order[] => {
      if (isKind("door", thing)) return [{ verb: "enter", thing }];
      if (!isKind("object", thing)) return out;
      const isPutDown = isCarried(now, thing) || thingOf(now.world, thing).holds === undefined;
      return [isPutDown ? { verb: "drop", thing } : { verb: "refuse", reason: "notWithin", thing }];
    }),
  );
}

const THIS_PLACE: readonly string[] = ["room", "here", "place", "building", "house", "area"];

/** Whether the words are from this room's name, and no thing here is called by the last of them. */
export function namesThisRoom({ now, scope }: Nouns, phrase: readonly string[]): boolean {
  const words = phrase.filter((word) => !FILLERS.includes(word));
  const name = wordsOf(roomHere(now).name);
  if (words.length === 0 || isDark(now) || !words.every((word) => name.includes(word)))
    return false;
  const last = words.at(-1) ?? "";
  return !scope.some(({ id, words: own, heads, plurals }) =>
    [...(isKind("door", id) ? heads : own), ...plurals].includes(last),
  );
}
