import type { Dice } from "@ludolog/core";
import { ALWAYS, requirementsOf } from "../model/condition.ts";
import type { Draft } from "../model/draft.ts";
import type { EventOf } from "../model/events.ts";
import { holds, seesRoom } from "../model/holds.ts";
import { type Id, NOWHERE } from "../model/ids.ts";
import { inScope } from "../model/senses.ts";
import type { AdventureState } from "../model/state.ts";
import { contentsOf, placeOf, type Situation, stopOf } from "../model/state.ts";
import { heldBy, roomHere } from "../model/whereabouts.ts";
import { type Choice, type Monster, roomOf, thingOf, type World } from "../model/world.ts";
import { isFollowing } from "../rules/departure.ts";
import { isAwaitingChoice } from "../rules/menus.ts";

/** What monsters and people do by themselves. */

export interface Movers {
  /** Those who keep to their routes. */
  readonly walkers: readonly Monster[];
  /** Whether any acts by chance. */
  readonly roll: boolean;
}

/** Gives each its turn. `moment` is such as "move 12", and keys their chance. */
export function othersAct(draft: Draft, moment: string, movers?: Movers): void {
  for (const walker of movers?.walkers ?? draft.world.walkers) walk(draft, walker);
  if (movers?.roll ?? true) actByChance(draft, moment);
}

/** Time as a route counts it. */
export const beatOf = ({ moves, ticks }: AdventureState): number => moves + ticks;

function walk(draft: Draft, walker: Monster): void {
  const { id, round } = walker;
  if (round === undefined || beatOf(draft.state) % round.every !== 0) return;
  const from = placeOf(draft, id);
  if (from === NOWHERE || isKept(draft, walker, from) || !holds(draft, round.condition)) return;
  const { rooms } = round;
  const last = stopOf(draft, id);
  // One who has been moved to another of its stops goes on from there.
  const ahead = rooms.indexOf(from, Math.max(last, 0));
  const reached = ahead < 0 ? rooms.indexOf(from) : ahead;
  const stop = ((reached < 0 ? last : reached) + 1) % rooms.length;
  const to = rooms[stop] ?? from;
  const noticed = to !== from && notice(draft, from, to);
  draft.tell({ type: "MonsterMoved", monster: id, to, ...noticed, stop });
}

/** One who is following the player, or waiting for their choice, stays by them. */
const isKept = (draft: Draft, monster: Monster, room: Id): boolean =>
  room === draft.state.room && (isFollowing(draft, monster) || isAwaitingChoice(draft, monster.id));

function actByChance(draft: Draft, moment: string): void {
  for (const monster of draft.world.monsters.values()) {
    const { id, attacks, steals, wanders } = monster;
    if (draft.isOver) return;
    if (attacks + steals + wanders === 0) continue;
    const room = placeOf(draft, id);
    if (room === NOWHERE) continue;
    const dice = draft.context.chance(`${id}, ${moment}`);
    // All are rolled every time, so that giving a monster one habit doesn't shift its others.
    const [bites, meddles, roves] = [attacks, steals, wanders].map(
      (odds) => dice.fraction() < odds,
    );
    if (meddles && !isWatched(draft, room)) meddle(draft, monster, room, dice);
    if (bites && room === draft.state.room) wound(draft, monster);
    else if (roves && !isKept(draft, monster, room)) wander(draft, monster, room, dice);
  }
}

function wound(draft: Draft, { id, damage }: Monster): void {
  const health = Math.max(draft.state.health - damage, 0);
  draft.tell({ type: "Wounded", monster: id, health, unseen: !seesRoom(draft) });
  if (health === 0) draft.end("lose");
}

function isWatched(now: Situation, room: Id): boolean {
  if (room === now.state.room) return true;
  return inScope(now).some((id) => thingOf(now.world, id).shows === room);
}

/** A thief leaves what it has, or else takes something. */
function meddle(draft: Draft, { id: monster, carry }: Monster, room: Id, dice: Dice): void {
  const held = heldBy(draft, monster);
  const [candidates, place] = held.length > 0 ? [held, room] : [contentsOf(draft, room), monster];
  const limit = held.length > 0 ? undefined : carry;
  const portable = candidates
    .map((id) => thingOf(draft.world, id))
    .filter((thing) => thing.portable && thing.weight <= (limit ?? thing.weight))
    .map(({ id }) => id)
    // So that the choice is the same after a save, which forgets what was dropped last.
    .sort();
  if (portable.length === 0) return;
  draft.tell({ type: "MonsterShifted", monster, thing: dice.pick(portable), place });
}

/** Whatever else a choice may ask is about the player. */
const suitsMonsters = ({ exists, passable }: Choice): boolean =>
  exists === ALWAYS &&
  (passable === ALWAYS || requirementsOf(passable).every(({ type }) => type === "open"));

/** The exits that a monster would take if their doors were open. */
export function trailsFrom(
  world: World,
  { roams }: Monster,
  room: Id,
): { readonly way: string; readonly choice: Choice }[] {
  return roomOf(world, room).exits.flatMap(({ way, choices: [choice] }) => {
    if (choice === undefined || !suitsMonsters(choice) || choice.to === room) return [];
    const { onward, ends } = roomOf(world, choice.to);
    const isHabitable = onward.length === 0 && ends === undefined;
    return isHabitable && (roams?.has(choice.to) ?? true) ? [{ way, choice }] : [];
  });
}

function wander(draft: Draft, monster: Monster, from: Id, dice: Dice): void {
  const trails = trailsFrom(draft.world, monster, from).filter(({ choice }) =>
    holds(draft, choice.passable),
  );
  if (trails.length === 0) return;
  const { way, choice } = dice.pick(trails);
  const noticed = notice(draft, from, choice.to, way);
  draft.tell({ type: "MonsterMoved", monster: monster.id, to: choice.to, ...noticed });
}

function notice(
  now: Situation,
  from: Id,
  to: Id,
  by?: string,
): Pick<EventOf<"MonsterMoved">, "noticed" | "way"> {
  const { room } = now.state;
  if (from !== room && to !== room) return {};
  if (!seesRoom(now)) return { noticed: "heard" };
  const isGoing = from === room;
  const other = isGoing ? to : from;
  const exit = roomHere(now).exits.find(
    ({ hidden, choices }) => !hidden && choices[0]?.to === other,
  );
  const way = (isGoing && by) || exit?.way;
  return { noticed: isGoing ? "going" : "coming", ...(way && { way }) };
}
