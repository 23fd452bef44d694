/** Coming into a room, whether the player walked there or a rule sent them. */

import type { Draft } from "../model/draft.ts";
import { applies } from "../model/exits.ts";
import { sceneOf } from "../model/senses.ts";
import type { Situation } from "../model/state.ts";
import { hasChoice } from "../model/text-choices.ts";
import { roomHere } from "../model/whereabouts.ts";
import { instanceOf } from "../model/world.ts";
import { depart } from "./departure.ts";
import { showMenu } from "./menus.ts";

/** Shows the room, and follows its `then` for as long as one applies. */
export function arrive(draft: Draft): true {
  for (;;) {
    const { id, onward, ends, endingName } = roomHere(draft);
    const choice = ends ? -1 : onward.findIndex((candidate) => applies(draft, candidate));
    const to = onward[choice]?.to;
    lookAround(draft, draft.knows(id) && to === undefined && ends === undefined && isTerse(draft));
    if (ends !== undefined) draft.end(ends, endingName);
    if (to === undefined) return true;
    depart(draft, { type: "Went", from: id, choice, to });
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

export function begin(draft: Draft): true {
  draft.tell({ type: "Began" });
  // A saved game has already arrived, and mustn't be moved on by the room's `then`.
  const { progress } = draft.world;
  if (progress === undefined) return arrive(draft);
  // To be reminded of the room uses up none of its texts' turns.
  if (draft.knows(draft.state.room))
    draft.apply({ type: "RoomSeen", scene: sceneOf(draft), brief: false });
  else lookAround(draft, false);
  return progress.menu === undefined || showMenu(draft, instanceOf(draft.world, progress.menu));
}
