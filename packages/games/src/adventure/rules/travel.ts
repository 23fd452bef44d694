import { contentsOf, openingOf, type Situation } from "../state.ts";
import { type Choice, type Exit, type Id, isKind, thingOf } from "../world/world.ts";
import type { Draft } from "./draft.ts";
import { isCarried, isShut, loadOf, roomHere, sceneOf } from "./senses.ts";

function applies(now: Situation, { door, needs, carry }: Choice): boolean {
  return (
    (door === undefined || !isShut(now, door)) &&
    needs.every((id) => isCarried(now, id)) &&
    (carry === undefined || loadOf(now) <= carry)
  );
}

export function exitNamed(now: Situation, way: string): Exit | undefined {
  const { exits } = roomHere(now);
  return exits.find((exit) => exit.way === way) ?? exits.find((exit) => exit.aliases.includes(way));
}

function guardOf(now: Situation, way: string): Id | undefined {
  return contentsOf(now, now.state.room).find((id) =>
    now.world.monsters.get(id)?.guards.includes(way),
  );
}

export function go(draft: Draft, way: string): boolean {
  const exit = roomHere(draft).exits.find((candidate) => candidate.way === way);
  if (exit === undefined) return draft.refuse("noExit");
  const guard = guardOf(draft, way);
  if (guard !== undefined) return draft.refuse("guarded", guard);
  const choice = exit.choices.findIndex((candidate) => applies(draft, candidate));
  const to = exit.choices[choice]?.to;
  if (to === undefined) return bar(draft, exit);
  draft.tell({ type: "Went", from: draft.state.room, way, choice, to });
  return arrive(draft);
}

/** Says what is in the way of the last choice, which is the one that asks least. */
function bar(draft: Draft, { way, choices }: Exit): false {
  const door = choices.at(-1)?.door;
  if (door !== undefined && isShut(draft, door)) {
    return draft.refuse(openingOf(draft, door) === "locked" ? "locked" : "closed", door);
  }
  draft.tell({ type: "Barred", from: draft.state.room, way, choice: choices.length - 1 });
  return false;
}

/** Shows the room, and follows its `then` for as long as one applies. */
export function arrive(draft: Draft): true {
  for (;;) {
    const { id, onward, ends } = roomHere(draft);
    const choice = ends ? -1 : onward.findIndex((candidate) => applies(draft, candidate));
    const to = onward[choice]?.to;
    lookAround(draft, draft.knows(id) && to === undefined && ends === undefined);
    if (ends !== undefined) draft.end(ends);
    if (to === undefined) return true;
    draft.tell({ type: "Went", from: id, choice, to });
  }
}

export function lookAround(draft: Draft, brief: boolean): true {
  const { id, points } = roomHere(draft);
  const scene = sceneOf(draft);
  const scores = points > 0 && !scene.dark && !draft.knows(id);
  draft.tell({ type: "RoomSeen", scene, brief });
  return scores ? draft.tell({ type: "Scored", feat: id, points }) : true;
}

function wayBack(now: Situation): Exit | undefined {
  return roomHere(now).exits.find(({ choices }) => {
    const choice = choices.find((candidate) => applies(now, candidate)) ?? choices.at(-1);
    return choice?.to === now.state.cameFrom;
  });
}

export function goBack(draft: Draft): boolean {
  const exit = wayBack(draft);
  return exit === undefined ? draft.refuse("noWayBack") : go(draft, exit.way);
}

/** Back the way that the player came, or else by the first exit that is free. */
export function flee(draft: Draft): boolean {
  const isThreatened = contentsOf(draft, draft.state.room).some((id) => isKind("monster", id));
  if (!isThreatened) return draft.refuse("noThreat");
  const exit = [wayBack(draft), ...roomHere(draft).exits.filter(({ hidden }) => !hidden)].find(
    (candidate) =>
      candidate?.choices.some((choice) => applies(draft, choice)) && !guardOf(draft, candidate.way),
  );
  return exit === undefined ? draft.refuse("noEscape") : go(draft, exit.way);
}

export const exitsThrough = (now: Situation, door: Id): Exit[] =>
  roomHere(now).exits.filter(({ choices }) => choices.some((choice) => choice.door === door));

export function enter(draft: Draft, thing: Id): boolean {
  const [exit] = exitsThrough(draft, thing);
  if (exit !== undefined) return go(draft, exit.way);
  return draft.refuse(thingOf(draft.world, thing).shows ? "window" : "notEnterable", thing);
}
