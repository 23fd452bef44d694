import { doorsOf, holdersOf, isShut, weightOf } from "../rules/whereabouts.ts";
import { isLit, openingOf, placeOf, type Situation } from "../state.ts";
import { type Id, isKind, PLAYER } from "../world/ids.ts";
import { type Goal, isCertain, monsterOf, type Room, type Thing, thingOf } from "../world/world.ts";
import { isWinning } from "./demands.ts";
import { ALWAYS, Inference } from "./inference.ts";
import { Meter, STEPS } from "./meter.ts";
import { MonsterFacts } from "./monster-facts.ts";
import { ObjectRoutes } from "./object-routes.ts";
import { ScriptFacts } from "./scripted/facts.ts";
import { isScripted } from "./scripted/is-scripted.ts";

/** How many pairs of a room and an object, or of a room and a monster, are worth following. */
const MOST_PAIRS = 100_000;
/** Under a limit, about half of the steps can be spared for them. */
const STEPS_A_PAIR = 16 * STEPS.rule;

interface Effort {
  readonly meter?: Meter;
  /** With fewer, the reasoning is quicker and rules less out. */
  readonly pairs?: number;
}

interface Reasoning {
  readonly now: Situation;
  readonly facts: Inference;
  readonly monsters: MonsterFacts;
  readonly routes: ObjectRoutes;
}

export interface Possibilities {
  readonly canWin: boolean;
  reaches(room: Id): boolean;
  touches(thing: Id): boolean;
  fires(rule: Id): boolean;
  /** Those of the things that one such win would use. A real win may need others. */
  essential(things: Iterable<Id>): Set<Id>;
}

/**
 * Works out what could ever happen if nothing gained were ever lost, the player could be in every
 * room at once, and all luck were good. That is more than can really happen, so whatever is
 * impossible here is certainly impossible. Facts are plain phrases, such as "has object:key".
 */
export function possibilities(
  now: Situation,
  { meter = new Meter(), pairs = Math.min(MOST_PAIRS, meter.left / STEPS_A_PAIR) }: Effort = {},
): Possibilities {
  const facts = new Inference(meter);
  if (isScripted(now.world)) new ScriptFacts(now, facts).addRules();
  else addCloseRules(now, facts, pairs);
  return {
    canWin: facts.holds("win"),
    reaches: (room) => facts.holds(`at ${room}`),
    touches: (thing) => facts.holds(`touches ${thing}`),
    fires: (rule) => facts.holds(`fires ${rule}`),
    essential(things) {
      const proof = facts.proofOf("win");
      return new Set(
        [...things].filter((id) => proof.has(`touches ${id}`) || proof.has(`has ${id}`)),
      );
    },
  };
}

/** These follow each key and monster, but take it that nothing else changes the world. */
function addCloseRules(now: Situation, facts: Inference, pairs: number): void {
  const { world, state } = now;
  const monsters = new MonsterFacts(now, facts, pairs);
  const routes = new ObjectRoutes(now, facts, monsters, pairs);
  const reasoning = { now, facts, monsters, routes };
  facts.rule(`at ${state.room}`);
  for (const room of world.rooms.values()) roomRules(reasoning, room);
  for (const thing of world.things.values()) thingRules(reasoning, thing);
  monsters.addRules();
  for (const goal of world.goals.values()) if (isWinning(goal)) goalRules(reasoning, goal);
}

function goalRules({ now, facts, monsters, routes }: Reasoning, { bring, to }: Goal): void {
  const isRoom = isKind("room", to);
  const site = isRoom || thingOf(now.world, to).portable ? to : placeOf(now, to);
  for (const id of bring) {
    const place = placeOf(now, id);
    const brought = isKind("room", site) ? routes.holding(id, site) : `has ${id}`;
    facts.rule(`${id} put in ${to}`, place === to ? ALWAYS : brought);
    if (!isRoom) continue;
    // What is too heavy to lift may yet be left there by a monster, or be brought by a thief.
    if (isKind("monster", place)) {
      facts.rule(`${id} put in ${to}`, `gone ${place}`, monsters.at(place, to));
    }
    if (thingOf(now.world, id).portable) {
      facts.rule(`${id} put in ${to}`, `robbed ${to}`, `robbed ${place}`);
      facts.rule(`${id} put in ${to}`, `robbed ${to}`, `touches ${id}`);
    }
  }
  facts.rule(
    "win",
    `${isRoom ? "stays" : "inside"} ${to}`,
    ...bring.map((id) => `${id} put in ${to}`),
  );
}

function roomRules({ now, facts, routes }: Reasoning, room: Room): void {
  const { world, state } = now;
  const { id, ends, onward, dark, exits } = room;
  routes.pickUp(id);
  if (ends === "win") facts.rule("win", `at ${id}`);
  if (id === state.room || (ends === undefined && !onward.some(isCertain))) {
    facts.rule(`stays ${id}`, `at ${id}`);
  }
  if (ends === undefined) routes.travel(id, onward, [`at ${id}`]);
  facts.rule(`inside ${id}`, `stays ${id}`, dark ? "light" : ALWAYS);
  for (const door of doorsOf(room)) {
    const { key } = thingOf(world, door);
    facts.rule(`touches ${door}`, `stays ${id}`);
    if (key !== undefined) {
      facts.rule(`open ${door}`, `stays ${id}`, routes.holding(key, id), `touches ${key}`);
    }
  }
  const residents = (world.contents.get(id) ?? []).filter((thing) => isKind("monster", thing));
  for (const { way, choices } of exits) {
    const sentries = residents
      .map((monster) => monsterOf(world, monster))
      .filter(({ guards, wanders }) => wanders === 0 && guards.includes(way));
    routes.travel(id, choices, [`stays ${id}`, ...sentries.map((sentry) => `gone ${sentry.id}`)]);
  }
}

function thingRules({ now, facts, monsters }: Reasoning, thing: Thing): void {
  const { id, portable, key, light, holds } = thing;
  const place = placeOf(now, id);
  facts.rule(`touches ${id}`, place === PLAYER ? ALWAYS : `inside ${place}`);
  if (!isShut(now, id)) facts.rule(`open ${id}`);
  else if (openingOf(now, id) === "closed") facts.rule(`open ${id}`, `touches ${id}`);
  if (!isKind("object", id)) return;

  if (key !== undefined) facts.rule(`open ${id}`, `touches ${id}`, `has ${key}`, `touches ${key}`);
  if (holds !== undefined) facts.rule(`inside ${id}`, `touches ${id}`, `open ${id}`);
  facts.rule(`has ${id}`, place === PLAYER ? ALWAYS : `has ${place}`);
  const { carry } = now.world;
  if (portable && (carry === undefined || weightOf(now, [id]) <= carry))
    facts.rule(`has ${id}`, `touches ${id}`);
  if (portable && !isKind("object", place)) {
    // A thief may bring it anywhere that it and the player can both go.
    facts.rule(`touches ${id}`, `robbed ${place}`, "meets thief");
  }
  if (light === undefined) return;
  facts.rule("light", `touches ${id}`);
  const holders = holdersOf(now, id);
  const monster = holders.find((holder) => isKind("monster", holder));
  // The player may light what a monster holds, and the monster may take it into the dark.
  if (monster !== undefined) {
    facts.rule("light", isLit(now, id) ? monsters.met(monster) : `touches ${monster}`);
  }
  if (!isLit(now, id)) return;
  // A light that is lit shows itself, even in a dark room.
  for (const route of ["stays", "robbed"]) facts.rule("light", `${route} ${holders.at(-1)}`);
}
