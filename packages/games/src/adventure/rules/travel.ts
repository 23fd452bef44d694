import { ALWAYS } from "../script/condition.ts";
import { contentsOf, openingOf, type Situation } from "../state.ts";
import type { Id } from "../world/ids.ts";
import { type Choice, type Exit, thingOf } from "../world/world.ts";
import { holds } from "./conditions.ts";
import type { Deed } from "./deeds.ts";
import type { Draft } from "./draft.ts";
import { sceneOf } from "./senses.ts";
import { hasChoice } from "./texts.ts";
import { isShut, roomHere } from "./whereabouts.ts";

export const applies = (now: Situation, { exists, passable }: Choice): boolean =>
  holds(now, exists) && holds(now, passable);

export function exitNamed(now: Situation, way: string): Exit | undefined {
  const { exits } = roomHere(now);
  return exits.find((exit) => exit.way === way) ?? exits.find((exit) => exit.aliases.includes(way));
}

export function guardOf(now: Situation, way: string): Id | undefined {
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
  const { door, exists = ALWAYS } = choices.at(-1) ?? {};
  const passage = { from: draft.state.room, way, choice: choices.length - 1 };
  if (door !== undefined && isShut(draft, door)) {
    return draft.refuse(openingOf(draft, door) === "locked" ? "locked" : "closed", door);
  }
  return draft.refuseWith({
    type: "Barred",
    ...passage,
    ...(!holds(draft, exists) && { missing: true }),
  });
}

/** Shows the room, and follows its `then` for as long as one applies. */
export function arrive(draft: Draft): true {
  for (;;) {
    const { id, onward, ends, endingName } = roomHere(draft);
    const choice = ends ? -1 : onward.findIndex((candidate) => applies(draft, candidate));
    const to = onward[choice]?.to;
    lookAround(draft, draft.knows(id) && to === undefined && ends === undefined && isTerse(draft));
    if (ends !== undefined) draft.end(ends, endingName);
    if (to === undefined) return true;
    draft.tell({ type: "Went", from: id, choice, to });
  }
}

/** Whether a later visit to this room shows its `brief`, or nothing, in place of its description. */
function isTerse(now: Situation): boolean {
  const { verbosity = "normal" } = now.state.conversation;
  return verbosity === "normal" ? hasChoice(now, roomHere(now).brief) : verbosity === "brief";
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

const isThreatened = (now: Situation): boolean =>
  contentsOf(now, now.state.room).some((id) => now.world.monsters.get(id)?.peaceful === false);

/** Back the way that the player came, or else by the first exit that is free. */
function escapeRoute(now: Situation): Exit | undefined {
  return [wayBack(now), ...roomHere(now).exits.filter(({ hidden }) => !hidden)].find(
    (exit) => exit?.choices.some((choice) => applies(now, choice)) && !guardOf(now, exit.way),
  );
}

export function flee(draft: Draft): boolean {
  if (!isThreatened(draft)) return draft.refuse("noThreat");
  const exit = escapeRoute(draft);
  return exit === undefined ? draft.refuse("noEscape") : go(draft, exit.way);
}

export const exitsThrough = (now: Situation, door: Id): Exit[] =>
  roomHere(now).exits.filter(({ choices }) => choices.some((choice) => choice.door === door));

export function enter(draft: Draft, thing: Id): boolean {
  const [exit] = exitsThrough(draft, thing);
  if (exit !== undefined) return go(draft, exit.way);
  return draft.refuse(thingOf(draft.world, thing).shows ? "window" : "notEnterable", thing);
}

/** The exit that the deed would try, if it is a way of going. */
export function exitMeant(now: Situation, deed: Deed): Exit | undefined {
  if (deed.verb === "go") return roomHere(now).exits.find(({ way }) => way === deed.way);
  if (deed.verb === "enter") return exitsThrough(now, deed.thing)[0];
  if (deed.verb === "back") return wayBack(now);
  return deed.verb === "flee" && isThreatened(now) ? escapeRoute(now) : undefined;
}
