import type { EventOf } from "../model/events.ts";
import { type AdventureEvent, type RefusalReason, StockReason } from "../model/events.ts";
import type { World } from "../model/world.ts";
import { thingOf } from "../model/world.ts";

/** These answer the player in full, so there is nothing for an author to add. */
const ANSWERS: readonly RefusalReason[] = [
  "advice",
  "restore",
  "script",
  "dress",
  "stand",
  "courtesy",
  "curse",
];

const BRUSH_OFFS: ReadonlySet<RefusalReason> = new Set<RefusalReason>([
  ...StockReason.literals.filter((verb) => !ANSWERS.includes(verb)),
  ...([
    "nothingHappens",
    "useHow",
    "onlyInOrOn",
    "notMonster",
    "notEnterable",
    "unwanted",
  ] as const),
]);

/** A refusal that the world's state explains, such as a locked door, is no stock reply. */
export function isStockReply(event: AdventureEvent, world: World): boolean {
  if (event.type === "Answered") return event.answer === "reply";
  if (event.type === "Examined") return isNothingSpecial(event, world);
  if (event.type === "Gestured") return event.gesture !== "wait";
  return event.type === "Refused" && BRUSH_OFFS.has(event.reason);
}

function isNothingSpecial({ thing, sights, how }: EventOf<"Examined">, world: World): boolean {
  const { description, text, holds, light } = thingOf(world, thing);
  const [{ opening, hurt, occupied }, ...inside] = sights;
  const told = how === "in" ? [holds] : [holds, description, text, light, opening, hurt, occupied];
  return inside.every(({ unlisted }) => unlisted) && !told.some((fact) => fact !== undefined);
}
