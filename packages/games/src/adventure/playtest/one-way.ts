/** Finds exits whose way back leads elsewhere or nowhere. */

import type { Id } from "../model/ids.ts";
import { isCompassPoint } from "../model/words.ts";
import type { Exit, World } from "../model/world.ts";
import { isStop, roomOf } from "../model/world.ts";
import { graphOf } from "../survey/map.ts";
import { roomName } from "../survey/parts.ts";
import type { Finding } from "./finding.ts";

const PAIRS = [
  "north south",
  "east west",
  "northeast southwest",
  "northwest southeast",
  "up down",
  "in out",
];

const OPPOSITES: ReadonlyMap<string, string> = new Map(
  PAIRS.map((pair) => pair.split(" ")).flatMap(([one = "", other = ""]) => [
    [one, other] as const,
    [other, one] as const,
  ]),
);

/** `wayTo` gives the commands that lead to a room, as far as they are known. */
export function* findOneWays(
  world: World,
  wayTo: (room: Id) => readonly string[],
): Iterable<Finding> {
  const byRule = new Set(
    graphOf(world)
      .links.filter(({ kind }) => kind !== "view")
      .map(({ from, to }) => `${from} ${to}`),
  );
  for (const { id, exits } of world.rooms.values()) {
    for (const exit of exits) {
      const targets = new Set(exit.choices.map(({ to }) => to));
      // An exit with several ends is a fork or a trap, and is meant.
      const [to, ...others] = [...targets].filter(
        (room) => room !== id && isStop(roomOf(world, room)),
      );
      const fault =
        to && others.length === 0
          ? faultInReturn(world, id, exit, to, byRule.has(`${to} ${id}`))
          : undefined;
      if (to === undefined || fault === undefined) continue;
      const message = `From ${roomName(world, id)}, "${exit.label}" leads to ${roomName(world, to)}, but ${fault}.`;
      const back = OPPOSITES.get(exit.way);
      yield {
        kind: "one-way",
        message,
        commands: [...wayTo(id), exit.label, ...(back ? [back] : [])],
        subject: to,
      };
    }
  }
}

function faultInReturn(
  world: World,
  from: Id,
  { way }: Exit,
  to: Id,
  isLinkedBack: boolean,
): string | undefined {
  const { exits } = roomOf(world, to);
  const back = OPPOSITES.get(way);
  const opposite =
    exits.find((exit) => exit.way === back) ??
    exits.find(({ aliases }) => back && aliases.includes(back));
  const leadsBack = (exit: Exit): boolean => exit.choices.some((choice) => choice.to === from);
  if (opposite && leadsBack(opposite)) return undefined;
  const returns = exits.filter(leadsBack);
  // To go north into a house and "out" again is no slip, but to go back west is.
  const isMismatch =
    isCompassPoint(way) && returns.length > 0 && returns.every((exit) => isCompassPoint(exit.way));
  const [elsewhere] = opposite?.choices ?? [];
  if (elsewhere && (isMismatch || !isLinkedBack || isCompassPoint(way)))
    return `"${back}" from there leads to ${roomName(world, elsewhere.to)}`;
  if (isMismatch) return `the way back is "${returns[0]?.label}", not "${back}"`;
  return isLinkedBack ? undefined : "nothing there leads back";
}
