import { BARE_HANDS } from "../rules/combat.ts";
import { trailsFrom } from "../rules/monsters.ts";
import { doorsOf, holdersOf, isShut } from "../rules/senses.ts";
import { contentsOf, isLit, openingOf, placeOf, type Situation } from "../state.ts";
import {
  type Goal,
  type Id,
  isCertain,
  isKind,
  type Monster,
  NOWHERE,
  PLAYER,
  type Room,
  type Thing,
  thingOf,
} from "../world/world.ts";
import { Cargo } from "./cargo.ts";
import { ALWAYS, Logic } from "./logic.ts";

interface Possibilities {
  readonly canWin: boolean;
  reaches(room: Id): boolean;
  touches(thing: Id): boolean;
  /** Those of the things that one such win would use. A real win may need others. */
  essential(things: Iterable<Id>): Set<Id>;
}

/**
 * Works out what could ever happen if nothing gained were ever lost, the player could be in every
 * room at once, and all luck were good. That is more than can really happen, so whatever is
 * impossible here is certainly impossible. Facts are plain phrases, such as "has object:key".
 */
export function possibilities(now: Situation): Possibilities {
  const { world, state } = now;
  const logic = new Logic();
  const cargo = new Cargo(now, logic);
  logic.rule(`at ${state.room}`);
  for (const room of world.rooms.values()) roomRules(now, logic, cargo, room);
  for (const thing of world.things.values()) thingRules(now, logic, thing);
  for (const monster of world.monsters.values()) monsterRules(now, logic, monster);
  for (const goal of world.goals.values()) goalRules(now, logic, cargo, goal);
  return {
    canWin: logic.holds("win"),
    reaches: (room) => logic.holds(`at ${room}`),
    touches: (thing) => logic.holds(`touches ${thing}`),
    essential(things) {
      const proof = logic.proofOf("win");
      return new Set(
        [...things].filter((id) => proof.has(`touches ${id}`) || proof.has(`has ${id}`)),
      );
    },
  };
}

function goalRules(now: Situation, logic: Logic, cargo: Cargo, { bring, to, wins }: Goal): void {
  if (!wins) return;
  const isRoom = isKind("room", to);
  const site = isRoom || thingOf(now.world, to).portable ? to : placeOf(now, to);
  for (const id of bring) {
    const place = placeOf(now, id);
    const brought = isKind("room", site) ? cargo.holding(id, site) : `has ${id}`;
    logic.rule(`${id} put in ${to}`, place === to ? ALWAYS : brought);
    logic.rule(`${id} put in ${to}`, `robbed ${place}`);
  }
  logic.rule(
    "win",
    `${isRoom ? "stays" : "inside"} ${to}`,
    ...bring.map((id) => `${id} put in ${to}`),
  );
}

function roomRules(now: Situation, logic: Logic, cargo: Cargo, room: Room): void {
  const { world, state } = now;
  const { id, ends, onward, dark, exits } = room;
  cargo.pickUp(id);
  if (ends === "win") logic.rule("win", `at ${id}`);
  if (id === state.room || (ends === undefined && !onward.some(isCertain))) {
    logic.rule(`stays ${id}`, `at ${id}`);
  }
  if (ends === undefined) cargo.travel(id, onward, [`at ${id}`]);
  logic.rule(`inside ${id}`, `stays ${id}`, dark ? "light" : ALWAYS);
  for (const door of doorsOf(room)) {
    const { key } = thingOf(world, door);
    logic.rule(`touches ${door}`, `stays ${id}`);
    if (key !== undefined) {
      logic.rule(`open ${door}`, `stays ${id}`, cargo.holding(key, id), `touches ${key}`);
    }
  }
  for (const { way, choices } of exits) {
    const sentries = (world.contents.get(id) ?? [])
      .flatMap((thing) => world.monsters.get(thing) ?? [])
      .filter(({ guards, wanders }) => wanders === 0 && guards.includes(way));
    cargo.travel(id, choices, [`stays ${id}`, ...sentries.map((sentry) => `gone ${sentry.id}`)]);
  }
}

function thingRules(now: Situation, logic: Logic, thing: Thing): void {
  const { id, portable, weight, key, light, holds } = thing;
  const place = placeOf(now, id);
  logic.rule(`touches ${id}`, place === PLAYER ? ALWAYS : `inside ${place}`);
  if (!isShut(now, id)) logic.rule(`open ${id}`);
  else if (openingOf(now, id) === "closed") logic.rule(`open ${id}`, `touches ${id}`);
  if (!isKind("object", id)) return;

  if (key !== undefined) logic.rule(`open ${id}`, `touches ${id}`, `has ${key}`, `touches ${key}`);
  if (holds !== undefined) logic.rule(`inside ${id}`, `touches ${id}`, `open ${id}`);
  logic.rule(`has ${id}`, place === PLAYER ? ALWAYS : `has ${place}`);
  if (portable && weight <= (now.world.carry ?? weight)) logic.rule(`has ${id}`, `touches ${id}`);
  if (portable && !isKind("object", place)) {
    // A thief may bring it anywhere that it and the player can both go.
    logic.rule(`touches ${id}`, `robbed ${place}`, "meets thief");
  }
  if (light !== undefined) logic.rule("light", `touches ${id}`);
  if (!isLit(now, id)) return;
  const outermost = holdersOf(now, id).findLast((holder) => !isKind("room", holder)) ?? id;
  const room = outermost === PLAYER || outermost === NOWHERE ? NOWHERE : placeOf(now, outermost);
  // A light that is lit shows itself, even in a dark room.
  for (const route of [`stays ${room}`, `robbed ${room}`, `met ${outermost}`]) {
    logic.rule("light", route);
  }
}

function monsterRules(now: Situation, logic: Logic, monster: Monster): void {
  const { world } = now;
  const { id, wanders, steals, wants, armour } = monster;
  const start = placeOf(now, id);
  if (start === NOWHERE) {
    logic.rule(`gone ${id}`);
    return;
  }
  if (wants !== undefined) logic.rule(`gone ${id}`, `touches ${id}`, `has ${wants}`);
  if (armour < BARE_HANDS) logic.rule(`gone ${id}`, `touches ${id}`);
  else {
    for (const { id: weapon, damage = 0 } of world.things.values()) {
      if (damage > armour) logic.rule(`gone ${id}`, `touches ${id}`, `has ${weapon}`);
    }
  }
  logic.rule(`inside ${id}`, `gone ${id}`);
  if (steals > 0) logic.rule(`robbed ${id}`);

  logic.rule(`${id} at ${start}`);
  const range = new Set([start]);
  // Where any other monster goes makes no difference to what can be reached.
  const matters = wanders > 0 && (steals > 0 || contentsOf(now, id).length > 0);
  for (const room of range) {
    const there = `${id} at ${room}`;
    logic.rule(`met ${id}`, there, `stays ${room}`);
    logic.rule(`touches ${id}`, there, `inside ${room}`);
    if (steals > 0) {
      logic.rule(`robbed ${room}`, there);
      logic.rule("meets thief", there, `inside ${room}`);
    }
    for (const { choice } of matters ? trailsFrom(world, monster, room) : []) {
      range.add(choice.to);
      logic.rule(`${id} at ${choice.to}`, there, choice.door ? `open ${choice.door}` : ALWAYS);
    }
  }
}
