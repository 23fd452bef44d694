import type { Refusal, Verbosity } from "../events.ts";
import type { Deed } from "../rules/deeds.ts";
import { keyTo } from "../rules/locks.ts";
import type { Stage } from "../rules/routes.ts";
import { isCarried, isShut } from "../rules/whereabouts.ts";
import { contentsOf, openingOf, placeOf, type Situation } from "../state.ts";
import { type Id, isKind, PLAYER } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import type { Nouns } from "./nouns.ts";

/** Something asked for. Only deeds take moves. */
export type Order =
  | Deed
  | { readonly verb: "score" | "self" | "about" | "restart" }
  | { readonly verb: "verbosity"; readonly verbosity: Verbosity }
  /** To a room that has been seen, by as many moves as it takes. */
  | { readonly verb: "walk"; readonly route: readonly Stage[] }
  | { readonly verb: "exits"; readonly way?: string }
  | { readonly verb: "refuse"; readonly reason: Refusal; readonly thing?: Id };

const NOT_DEEDS: Record<Exclude<Order, Deed>["verb"], true> = {
  score: true,
  self: true,
  about: true,
  restart: true,
  verbosity: true,
  walk: true,
  exits: true,
  refuse: true,
};

export const isDeed = (order: Order): order is Deed => !(order.verb in NOT_DEEDS);

/** Picks the thing up first if need be. A key put in a lock is turned. */
export function placing(now: Situation, thing: Id, other: Id): Order[] {
  if (isKind("door", other)) return [{ verb: "unlock", thing: other, other: thing }];
  const put: Order = { verb: "put", thing, other };
  return isCarried(now, thing) || thing === other ? [put] : [{ verb: "take", thing }, put];
}

/** A garment is picked up before it is put on. To remove what isn't in hand is to take it. */
export function dressing(now: Situation, verb: "wear" | "remove", thing: Id): Order[] {
  if (placeOf(now, thing) === PLAYER) return [{ verb, thing }];
  const take: Order = { verb: "take", thing };
  if (verb === "remove") return [take];
  return thingOf(now.world, thing).clothing ? [take, { verb, thing }] : [{ verb, thing }];
}

/** A series for each thing in the holder: it is taken, and put in the other if there is one. */
export function emptying(now: Situation, from: Id, into: Id | undefined): Order[][] {
  const refusal = (reason: Refusal): Order[][] => [[{ verb: "refuse", reason, thing: from }]];
  if (thingOf(now.world, from).holds === undefined) return refusal("pour");
  if (isShut(now, from)) return refusal("closed");
  const contents = contentsOf(now, from);
  if (contents.length === 0) return refusal("empty");
  return contents.map((thing) => (into ? placing(now, thing, into) : [{ verb: "take", thing }]));
}

export function turning(
  now: Situation,
  verb: "lock" | "unlock" | "unlockAndOpen",
  thing: Id,
  key: Id | undefined,
): Order[] {
  const opening = openingOf(now, thing);
  if (verb === "unlockAndOpen") {
    const open: Order = { verb: "open", thing };
    return opening === "locked" ? [{ verb: "unlock", thing, other: key }, open] : [open];
  }
  const turn: Order = { verb, thing, other: key };
  const mustClose = verb === "lock" && opening === "open" && keyTo(now, thing) !== undefined;
  return mustClose ? [{ verb: "close", thing }, turn] : [turn];
}

export function use({ now, scope }: Nouns, thing: Id): Order[] {
  const { light, damage, shows, text } = thingOf(now.world, thing);
  const target = scope.find(
    ({ id }) =>
      thingOf(now.world, id).key === thing ||
      now.world.monsters.get(id)?.wants === thing ||
      (damage !== undefined && isKind("monster", id)),
  );
  if (target !== undefined) return useOn(now, thing, target.id);
  if (light !== undefined) return [{ verb: "light", thing }];
  if (isKind("door", thing)) return [{ verb: "enter", thing }];
  if (shows !== undefined || text !== undefined) return [{ verb: "read", thing }];
  return [{ verb: "refuse", reason: "useHow", thing }];
}

export function useOn(now: Situation, thing: Id, target: Id): Order[] {
  const foe = now.world.monsters.get(target);
  if (foe?.wants === thing) return [{ verb: "give", thing, other: target }];
  if (foe !== undefined) return [{ verb: "attack", thing: target, other: thing }];
  if (openingOf(now, target) === "locked") return [{ verb: "unlock", thing: target, other: thing }];
  if (thingOf(now.world, target).holds !== undefined) return placing(now, thing, target);
  return [{ verb: "refuse", reason: "useHow", thing }];
}
