import type { AdventureEvent, Refusal } from "../events.ts";
import { STOCK_VERBS } from "../parser/stock.ts";

/** These answer the player in full, so there is nothing for an author to add. */
const ANSWERS: readonly Refusal[] = [
  "advice",
  "restore",
  "script",
  "dress",
  "stand",
  "courtesy",
  "curse",
];

const BRUSH_OFFS: ReadonlySet<Refusal> = new Set<Refusal>([
  ...STOCK_VERBS.filter((verb) => !ANSWERS.includes(verb)),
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
export function isStockReply(event: AdventureEvent): boolean {
  if (event.type === "Gestured") return event.gesture !== "wait";
  return event.type === "Refused" && BRUSH_OFFS.has(event.reason);
}
