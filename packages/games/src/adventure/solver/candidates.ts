import type { Deed } from "../rules/deeds.ts";
import { keyTo } from "../rules/locks.ts";
import { inScope } from "../rules/senses.ts";
import { everythingIn, isCarried, loadOf, roomHere, weightOf } from "../rules/whereabouts.ts";
import { isLit, openingOf, placeOf, type Situation } from "../state.ts";
import { type Id, isKind, PLAYER } from "../world/ids.ts";
import { type Choice, roomOf, thingOf } from "../world/world.ts";
import { loadLimitOf, needsOf } from "./demands.ts";
import type { Relevance } from "./relevance.ts";

interface Candidates {
  /** Deeds that can't hurt unless monsters meddle. One that works is the only one to try. */
  readonly safe: Deed[];
  readonly likely: Deed[];
  /** All else that could matter, so that a search that has tried them too is a proof. */
  readonly unlikely: Deed[];
}

/** What is worth trying here while monsters stay out of it. */
export function candidatesAt(now: Situation, relevance: Relevance): Candidates {
  const { exits } = roomHere(now);
  const candidates: Candidates = { safe: [], likely: [], unlikely: [] };
  const scope = inScope(now);
  const wanted = scope.filter((id) => relevance.wanted.has(id));
  const carried = new Set(scope.filter((id) => isCarried(now, id)));
  for (const thing of wanted) consider(now, relevance, thing, candidates);
  for (const foe of scope.filter((id) => relevance.foes.has(id))) {
    const gift = now.world.monsters.get(foe)?.wants;
    if (gift !== undefined && carried.has(gift))
      candidates.likely.push({ verb: "give", thing: gift, other: foe });
    candidates.likely.push({ verb: "attack", thing: foe });
  }
  for (const { way } of exits) candidates.likely.push({ verb: "go", way });

  if (carried.size === 0) return candidates;

  const load = loadOf(now);
  const ahead = choicesAhead(now);
  const isTooLaden =
    ahead.some((choice) => load > (loadLimitOf(choice) ?? load)) ||
    (relevance.weightMatters && wanted.some((id) => isTooMuch(now, load, id)));
  const diverters = new Set(ahead.flatMap(needsOf).filter((id) => relevance.diverting.has(id)));
  const inReach = new Set(scope);
  for (const thing of carried) {
    for (const place of relevance.destinations.get(thing) ?? []) {
      if (place === now.state.room) candidates.likely.push({ verb: "drop", thing });
      else if (inReach.has(place)) candidates.likely.push({ verb: "put", thing, other: place });
    }
    if (!isBurden(now, relevance, thing)) continue;
    const hinders =
      isTooLaden || [thing, ...everythingIn(now, thing)].some((id) => diverters.has(id));
    (hinders ? candidates.likely : candidates.unlikely).push({ verb: "drop", thing });
  }
  return candidates;
}

function consider(
  now: Situation,
  relevance: Relevance,
  thing: Id,
  { safe, likely, unlikely }: Candidates,
): void {
  const { portable, light } = thingOf(now.world, thing);
  const opening = openingOf(now, thing);
  const diverts = isKind("door", thing) && relevance.diverting.has(thing);
  const key = opening === "locked" ? keyTo(now, thing) : undefined;
  if (key !== undefined) safe.push({ verb: "unlock", thing, other: key });
  if (opening === "closed") (diverts ? likely : safe).push({ verb: "open", thing });
  if (opening === "open" && diverts) likely.push({ verb: "close", thing });
  if (light !== undefined && !isLit(now, thing)) safe.push({ verb: "light", thing });

  const place = placeOf(now, thing);
  if (!portable || place === PLAYER) return;
  if (relevance.destinations.get(thing)?.includes(place)) unlikely.push({ verb: "take", thing });
  else (isBurden(now, relevance, thing) ? likely : safe).push({ verb: "take", thing });
}

/** Whether having the thing could ever be worse than not having it. */
function isBurden(
  { world }: Situation,
  { weightMatters, diverting }: Relevance,
  thing: Id,
): boolean {
  const mayHoldOne = diverting.size > 0 && thingOf(world, thing).holds !== undefined;
  return weightMatters || mayHoldOne || diverting.has(thing);
}

function isTooMuch(now: Situation, load: number, thing: Id): boolean {
  const { carry } = now.world;
  if (carry === undefined || !thingOf(now.world, thing).portable || isCarried(now, thing)) {
    return false;
  }
  return load + weightOf(now, [thing, ...everythingIn(now, thing)]) > carry;
}

/** The choices that the next move may meet, in an exit or in a `then` just beyond it. */
function choicesAhead(now: Situation): Choice[] {
  const first = roomHere(now).exits.flatMap(({ choices }) => choices);
  return [...first, ...first.flatMap(({ to }) => roomOf(now.world, to).onward)];
}

export const everyDeed = (now: Situation): Deed[] => [...eachDeed(now)];

/** Every deed here that changes anything. With monsters about, any of them may matter. */
export function* eachDeed(now: Situation): Iterable<Deed> {
  const scope = inScope(now).filter((id) => !isKind("scenery", id));
  const carried = new Set(scope.filter((id) => isCarried(now, id)));
  yield { verb: "gesture", gesture: "wait" };
  for (const { way } of roomHere(now).exits) yield { verb: "go", way };
  for (const thing of scope) {
    const { portable, light, holds } = thingOf(now.world, thing);
    const opening = openingOf(now, thing);
    if (portable && placeOf(now, thing) !== PLAYER) yield { verb: "take", thing };
    if (carried.has(thing)) yield { verb: "drop", thing };
    if (light !== undefined) yield { verb: isLit(now, thing) ? "douse" : "light", thing };
    if (opening === "locked") yield { verb: "unlock", thing };
    else if (opening !== undefined) yield { verb: opening === "open" ? "close" : "open", thing };
    if (holds !== undefined) {
      for (const held of carried) yield { verb: "put", thing: held, other: thing };
    }
    if (!isKind("monster", thing)) continue;
    yield { verb: "attack", thing };
    for (const held of carried) {
      yield { verb: "give", thing: held, other: thing };
      yield { verb: "attack", thing, other: held };
    }
  }
}
