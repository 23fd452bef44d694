/** Leaving a room, with all that goes along. */

import type { Draft } from "../model/draft.ts";
import type { EventOf } from "../model/events.ts";
import { holds } from "../model/holds.ts";
import { isA } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import { contentsOf } from "../model/state.ts";
import { vehicleOf } from "../model/whereabouts.ts";
import type { Monster } from "../model/world.ts";
import { monsterOf } from "../model/world.ts";

/** Whether it would go after the player, if they left its room now. */
export function isFollowing(now: Situation, { follows }: Monster): boolean {
  return follows !== undefined && holds(now, follows);
}

/** `conveyance` is what takes the player there, if they are in or on anything that does. */
export function depart(
  draft: Draft,
  event: EventOf<"Went" | "Transported">,
  conveyance = vehicleOf(draft),
): true {
  const { from, to } = event;
  if (to === from) return draft.tell(event);
  const followers = contentsOf(draft, from)
    .filter((id) => isA("monster", id))
    .map((id) => monsterOf(draft.world, id))
    .filter((monster) => isFollowing(draft, monster) && (monster.roams?.has(to) ?? true));
  if (conveyance === undefined && draft.state.within) draft.tell({ type: "PlayerMoved" });
  draft.tell(event);
  if (conveyance !== undefined) draft.tell({ type: "Moved", thing: conveyance, place: to });
  for (const { id } of followers) {
    draft.tell({ type: "MonsterMoved", monster: id, to, noticed: "following" });
  }
  return true;
}
