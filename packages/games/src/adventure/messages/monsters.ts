/** What is said of fights, and of those who come and go. */

import { good, type Line } from "@ludolog/core";
import type { EventOf } from "../model/events.ts";
import { partingText } from "../model/shown-texts.ts";
import { DIRECTIONS, isCompassPoint } from "../model/words.ts";
import type { Voice } from "./voice.ts";

export function blow(voice: Voice, { monster, weapon, damage }: EventOf<"Struck">): string {
  return voice.say(damage > 0 ? "struck" : "struckInVain", {
    thing: voice.thing(monster),
    weapon: weapon === undefined ? voice.say("bareHands") : voice.thing(weapon).the,
  });
}

export function departure(voice: Voice, event: EventOf<"MonsterLeft">): Line[] {
  const { gift, leaving } = event;
  const thing = voice.thing(event.monster);
  const [parting] = voice.texts.lines(partingText(voice.world, event));
  const how =
    gift === undefined
      ? voice.say("beaten", { thing })
      : voice.say(parting ? "bribed" : "bribedAway", { thing, other: voice.thing(gift) });
  const left =
    leaving.length > 0 ? [voice.say("leftBehind", { things: voice.things(leaving) })] : [];
  return [parting ? [good(how), how && " ", parting] : good(how), ...left];
}

export function movement(
  voice: Voice,
  { monster, noticed, way = "" }: EventOf<"MonsterMoved">,
): Line[] {
  // The view names all followers in one sentence.
  if (noticed === undefined || noticed === "following") return [];
  if (noticed === "heard") return [voice.say("heard")];
  const values = { thing: voice.thing(monster), way };
  if (noticed === "going")
    return [voice.say(DIRECTIONS.has(way) ? "leavesHeading" : "leaves", values)];
  if (way === "up") return [voice.say("arrivesFromAbove", values)];
  if (way === "down") return [voice.say("arrivesFromBelow", values)];
  return [voice.say(isCompassPoint(way) ? "arrivesFrom" : "arrives", values)];
}
