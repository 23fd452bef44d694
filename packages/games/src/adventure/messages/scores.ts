/** What is said of points, and of what earned them. */

import { good, type Line } from "@ludolog/core";
import type { EventOf } from "../model/events.ts";
import { type Id, isA } from "../model/ids.ts";
import type { AdventureState, Milestone } from "../model/state.ts";
import { goalOf, roomOf, ruleOf } from "../model/world.ts";
import type { Voice } from "./voice.ts";

export function scoreLine(
  voice: Voice,
  { score, moves: count }: Pick<AdventureState, "score" | "moves">,
): string {
  const { mostPoints } = voice.world;
  const moves = voice.say("moveCount", { count });
  if (mostPoints === 0) return voice.say("moves", { moves });
  return voice.say("score", {
    score,
    points: voice.say("pointCount", { count: mostPoints }),
    moves,
  });
}

export function bestScore(
  voice: Voice,
  { score, cheated }: AdventureState,
  { best }: EventOf<"ScoreRecorded">,
): Line[] {
  if (best === null) return [];
  if (cheated) return [voice.say("bestUnaided", { best })];
  return [
    score > best ? good(voice.say("bestBeaten", { best })) : voice.say("bestScore", { best }),
  ];
}

export function milestone(voice: Voice, { move, feat, points }: Milestone): string {
  return voice.say(points > 0 ? "milestoneScoring" : "milestone", {
    move,
    feat: featText(voice, feat),
    points: voice.say("pointCount", { count: points }),
  });
}

function featText(voice: Voice, feat: Id): string {
  const { world } = voice;
  if (isA("room", feat)) return voice.say("reached", { place: roomOf(world, feat).name });
  if (isA("monster", feat)) return voice.say("gotRidOf", { thing: voice.thing(feat) });
  if (isA("object", feat)) return voice.say("found", { thing: voice.thing(feat) });
  if (isA("rule", feat)) return ruleOf(world, feat).name;
  const { bring, to } = goalOf(world, feat);
  const place = isA("room", to) ? roomOf(world, to).name : voice.thing(to).the;
  return voice.say("brought", { things: voice.things(bring), place });
}
