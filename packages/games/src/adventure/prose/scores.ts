import { counted, good, type Line } from "@ludolog/core";
import type { EventOf } from "../events.ts";
import type { AdventureState, Milestone } from "../state.ts";
import { type Id, isKind } from "../world/ids.ts";
import { goalOf, roomOf, ruleOf, type World } from "../world/world.ts";
import type { Names } from "./names.ts";

export function standing(
  { mostPoints }: World,
  { score, moves }: Pick<AdventureState, "score" | "moves">,
): string {
  // A rule may score more than once.
  const most = Math.max(mostPoints, score);
  if (most === 0) return `You have made ${counted(moves, "move")}.`;
  return `You have scored ${score} of ${counted(most, "point")} in ${counted(moves, "move")}.`;
}

export function bestScore(
  { score, cheated }: AdventureState,
  { best }: EventOf<"ScoreRecorded">,
): Line[] {
  if (best === null) return [];
  if (cheated) return [`Your best score without hints is ${best}.`];
  return [
    score > best ? good(`That beats your best score of ${best}.`) : `Your best score is ${best}.`,
  ];
}

export function milestone(names: Names, { move, feat, points }: Milestone): string {
  const scored = points > 0 ? ` (${counted(points, "point")})` : "";
  return `Move ${move}: ${featText(names, feat)}${scored}`;
}

function featText(names: Names, feat: Id): string {
  if (isKind("room", feat)) return `reached ${roomOf(names.world, feat).name}`;
  if (isKind("monster", feat)) return `got rid of ${names.the(feat)}`;
  if (isKind("object", feat)) return `found ${names.the(feat)}`;
  if (isKind("rule", feat)) return ruleOf(names.world, feat).name;
  const { bring, to } = goalOf(names.world, feat);
  const place = isKind("room", to) ? roomOf(names.world, to).name : names.the(to);
  return `brought ${names.these(bring)} to ${place}`;
}
