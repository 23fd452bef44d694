/** Followers, routes and vehicles, as the rules that would move them. They may move more freely. */

import type { Condition } from "../model/condition.ts";
import { ALWAYS, allOf } from "../model/condition.ts";
import type { Effect } from "../model/effect.ts";
import type { Id } from "../model/ids.ts";
import { HERE, isA } from "../model/ids.ts";
import type { World } from "../model/world.ts";

export interface Coming {
  readonly condition: Condition;
  readonly effect: Effect;
}

/** A letterbox or a pannier takes things from room to room without the player's carrying them. */
export const hasSideChannel = ({ owners, things }: World): boolean =>
  [...owners].some((id) => !isA("object", id)) &&
  [...things.values()].some(({ owner, holds }) => owner && holds);

export function* comingsIn({ monsters, things }: World): Iterable<Coming> {
  const along = (thing: Id, condition: Condition): Coming => ({
    condition: allOf([{ type: "near", thing, ignoresDark: true }, condition]),
    effect: { type: "move", thing, place: HERE },
  });
  for (const { id, follows, round } of monsters.values()) {
    if (follows !== undefined) yield along(id, follows);
    for (const place of round?.rooms ?? []) {
      yield { condition: round?.condition ?? ALWAYS, effect: { type: "move", thing: id, place } };
    }
  }
  for (const { id, isVehicle } of things.values()) if (isVehicle) yield along(id, ALWAYS);
}
