/** Carries out the orders that the parser has made of a command. */
import type { Typed } from "../parser/matcher.ts";
import { isDeed, type Order } from "../parser/orders.ts";
import { restart } from "./beginnings.ts";
import type { Deed } from "./deeds.ts";
import type { Draft } from "./draft.ts";
import { play } from "./moves.ts";
import { doorToOpen, type Stage } from "./routes.ts";
import { isWithinReach, sceneOf } from "./senses.ts";
import { exitMeant } from "./travel.ts";

/** Only the last order is what was typed; any before it prepare for that. A refusal undoes them all. */
export function carryOut(draft: Draft, series: readonly Order[], typed?: Typed): void {
  const orders = withDoorOpened(draft, series);
  draft.allOrNothing(() => {
    for (const [index, order] of orders.entries()) {
      // Since the sentence was read, a monster may have walked off, or a lid may have hidden a thing.
      if (draft.isOver || !isWithinReach(draft, order)) return true;
      if (!isDeed(order)) return obeyOther(draft, order);
      const done = play(draft, order, index === orders.length - 1 ? typed : undefined);
      if (done !== order) return done !== undefined;
    }
    return true;
  });
}

/** The opening is a move of its own, so rules and monsters see just what they would if it were typed. */
function withDoorOpened(draft: Draft, series: readonly Order[]): readonly Order[] {
  const [order] = series;
  const exit = order && isDeed(order) ? exitMeant(draft, order) : undefined;
  const door = exit && doorToOpen(draft, exit);
  return door === undefined ? series : [{ verb: "open", thing: door }, ...series];
}

/** It stops where anything goes otherwise than planned, and keeps the moves made so far. */
function walk(draft: Draft, route: readonly Stage[]): true {
  for (const { way, to } of route) {
    const { health } = draft.state;
    carryOut(draft, [{ verb: "go", way }]);
    if (draft.isOver || draft.state.room !== to || draft.state.health < health) break;
  }
  return true;
}

function obeyOther(draft: Draft, order: Exclude<Order, Deed>): boolean {
  const { score, moves, health } = draft.state;
  switch (order.verb) {
    case "walk":
      return walk(draft, order.route);
    case "restart":
      return restart(draft);
    case "verbosity":
      return draft.tell({ type: "VerbositySet", verbosity: order.verbosity });
    case "score":
      return draft.tell({ type: "ScoreTold", score, moves, health });
    case "self":
      return draft.tell({ type: "SelfSeen", health });
    case "about":
      return draft.tell({ type: "AboutTold" });
    case "exits":
      return draft.tell({
        type: "ExitsSeen",
        scene: sceneOf(draft),
        ...(order.way && { way: order.way }),
      });
    case "refuse":
      return draft.refuse(order.reason, order.thing);
  }
}
