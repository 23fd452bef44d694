import { everythingIn, weightOf } from "../rules/whereabouts.ts";
import { factsIn } from "../script/condition.ts";
import { contentsOf, placeOf, type Situation } from "../state.ts";
import { type Id, isKind, NOWHERE, PLAYER } from "../world/ids.ts";
import { type Choice, choiceListsOf, fileUnder, type Monster, thingOf } from "../world/world.ts";
import { isWinning, loadLimitOf } from "./demands.ts";

/** What can make a difference to winning. While monsters stay out of it, nothing else can. */
export interface Relevance {
  /** The objects and doors worth taking, opening or lighting. */
  readonly wanted: ReadonlySet<Id>;
  /** Objects and doors that keep a later choice of an exit from being taken. */
  readonly diverting: ReadonlySet<Id>;
  /** Whether all that is wanted weighs more than some limit. */
  readonly weightMatters: boolean;
  /** Where each object belongs, by the goals that win. */
  readonly destinations: ReadonlyMap<Id, readonly Id[]>;
  /** The monsters worth getting rid of. */
  readonly foes: ReadonlySet<Id>;
  /** The most that monsters can do by their own moves. */
  readonly monsterPower: "nothing" | "wounds" | "anything";
}

export function relevanceOf(now: Situation): Relevance {
  const { world } = now;
  const wanted = new Set<Id>();
  const diverting = new Set<Id>();
  let limit = world.carry ?? Number.POSITIVE_INFINITY;
  let hasDark = false;
  let needsBallast = false;
  for (const room of world.rooms.values()) {
    hasDark ||= room.dark !== undefined;
    for (const choices of choiceListsOf(room)) {
      for (const [index, choice] of choices.entries()) {
        const most = loadLimitOf(choice);
        limit = Math.min(limit, most ?? limit);
        // When no choice of a `then` applies, the player stays, which may be the point.
        const diverts = index < choices.length - 1 || choices === room.onward;
        needsBallast ||= diverts && most !== undefined;
        for (const id of thingsAskedFor(choice)) {
          wanted.add(id);
          if (diverts) diverting.add(id);
        }
      }
    }
  }
  const destinations = new Map<Id, Id[]>();
  for (const { bring, to } of [...world.goals.values()].filter(isWinning)) {
    for (const id of bring) fileUnder(destinations, id, to);
    if (isKind("object", to)) wanted.add(to);
  }
  for (const id of destinations.keys()) wanted.add(id);

  const living = [...world.monsters.values()].filter(({ id }) => placeOf(now, id) !== NOWHERE);
  const foes = living.filter(
    (monster) => monster.attacks + monster.steals > 0 || isInTheWay(now, monster),
  );
  for (const { wants } of foes) if (wants !== undefined) wanted.add(wants);
  for (const { id, light, damage, portable } of world.things.values()) {
    if (hasDark && light !== undefined) wanted.add(id);
    if (foes.length > 0 && damage !== undefined) wanted.add(id);
    // Being too heavy for one choice is a way to reach the next.
    if (needsBallast && portable) wanted.add(id);
  }
  // To shed weight, the player may have to open a bag that can't be put down.
  if (Number.isFinite(limit)) for (const id of everythingIn(now, PLAYER)) wanted.add(id);
  addWhatTheyNeed(now, wanted);

  const liftable = [...wanted].filter(
    (id) =>
      isKind("object", id) && (thingOf(world, id).portable || !isKind("room", placeOf(now, id))),
  );
  return {
    wanted,
    diverting,
    weightMatters: weightOf(now, liftable) > limit,
    destinations,
    foes: new Set(foes.map(({ id }) => id)),
    monsterPower: monsterPowerOf(now, foes),
  };
}

const thingsAskedFor = ({ passable }: Choice): Id[] =>
  factsIn(passable).flatMap((fact) => ("thing" in fact ? fact.thing : []));

const isInTheWay = (now: Situation, { id, guards }: Monster): boolean =>
  guards.length > 0 || contentsOf(now, id).length > 0;

/** A thing's key, its container, and what adds to its weight. The set grows as it is walked. */
function addWhatTheyNeed(now: Situation, wanted: Set<Id>): void {
  for (const id of wanted) {
    const { key, portable } = thingOf(now.world, id);
    const place = placeOf(now, id);
    if (key !== undefined) wanted.add(key);
    if (isKind("object", place)) wanted.add(place);
    if (portable || isKind("object", place)) {
      for (const inner of contentsOf(now, id)) wanted.add(inner);
    }
  }
}

function monsterPowerOf(now: Situation, foes: readonly Monster[]): Relevance["monsterPower"] {
  if (foes.some((foe) => foe.steals > 0 || (foe.wanders > 0 && isInTheWay(now, foe)))) {
    return "anything";
  }
  return foes.some(({ attacks }) => attacks > 0) ? "wounds" : "nothing";
}
