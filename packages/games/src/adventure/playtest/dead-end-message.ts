import { listed } from "@ludolog/core";
import { nounForAll } from "../messages/names.ts";
import { isA } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import { thingOf } from "../model/world.ts";
import { Aims } from "../solver/aims.ts";
import type { Possibilities } from "../solver/possibilities.ts";
import { roomName } from "../survey/parts.ts";

const MOST_NAMED = 3;

/** `then` and `now` are what could still be done before the command, and after it. */
export function deadEndMessage(
  before: Situation,
  command: string,
  isExact: boolean,
  then: Possibilities,
  now: Possibilities,
): string {
  const { world, state } = before;
  const needed = new Aims(before, [...world.instances.values()]).things;
  const gone = [...needed].filter((id) => isA("object", id) && then.isNear(id) && !now.isNear(id));
  const names = nounForAll(gone.slice(0, MOST_NAMED).map((id) => thingOf(world, id)));
  const reasons = [
    ...(now.reaches(state.room) ? [] : ["there is no way back"]),
    ...(gone.length > 0 && gone.length <= MOST_NAMED
      ? [`${names.the} ${names.isPlural ? "are" : "is"} out of reach`]
      : []),
  ];
  const when = `After ${command} in ${roomName(world, state.room)}${isExact ? "" : ", or earlier"}`;
  return `${when}, the game goes on but can't be won${reasons.length > 0 ? `: ${listed(reasons)}` : ""}.`;
}
