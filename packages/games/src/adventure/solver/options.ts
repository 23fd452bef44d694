import type { Deed } from "../rules/deeds.ts";
import { keyTo } from "../rules/locks.ts";
import { everythingIn, inScope, isCarried, loadOf, roomHere, weightOf } from "../rules/senses.ts";
import { isLit, openingOf, placeOf, type Situation } from "../state.ts";
import { type Choice, type Id, isKind, PLAYER, roomOf, thingOf } from "../world/world.ts";
import type { Stakes } from "./stakes.ts";

interface Options {
  /** Deeds that can't hurt unless monsters meddle. One that works is the only one to try. */
  readonly safe: Deed[];
  readonly likely: Deed[];
  /** All else that could matter, so that a search that has tried them too is a proof. */
  readonly unlikely: Deed[];
}

/** What is worth trying here while monsters stay out of it. */
export function optionsAt(now: Situation, stakes: Stakes): Options {
  const { exits } = roomHere(now);
  const options: Options = { safe: [], likely: [], unlikely: [] };
  const scope = inScope(now);
  const wanted = scope.filter((id) => stakes.wanted.has(id));
  const carried = scope.filter((id) => isCarried(now, id));
  for (const thing of wanted) consider(now, stakes, thing, options);
  for (const foe of scope.filter((id) => stakes.foes.has(id))) {
    const gift = carried.find((id) => id === now.world.monsters.get(foe)?.wants);
    if (gift !== undefined) options.likely.push({ verb: "give", thing: gift, other: foe });
    options.likely.push({ verb: "attack", thing: foe });
  }
  for (const { way } of exits) options.likely.push({ verb: "go", way });

  const needsRoom = stakes.isWeighty && wanted.some((id) => isTooMuch(now, id));
  const ahead = carried.length > 0 ? choicesAhead(now) : [];
  for (const thing of carried) {
    for (const place of stakes.destinations.get(thing) ?? []) {
      if (place === now.state.room) options.likely.push({ verb: "drop", thing });
      else if (scope.includes(place)) options.likely.push({ verb: "put", thing, other: place });
    }
    if (!isBurden(now, stakes, thing)) continue;
    const load = [thing, ...everythingIn(now, thing)].filter((id) => stakes.diverting.has(id));
    const hinders = ({ carry, needs }: Choice): boolean =>
      (carry !== undefined && loadOf(now) > carry) || needs.some((id) => load.includes(id));
    (needsRoom || ahead.some(hinders) ? options.likely : options.unlikely).push({
      verb: "drop",
      thing,
    });
  }
  return options;
}

function consider(
  now: Situation,
  stakes: Stakes,
  thing: Id,
  { safe, likely, unlikely }: Options,
): void {
  const { portable, light } = thingOf(now.world, thing);
  const opening = openingOf(now, thing);
  const diverts = isKind("door", thing) && stakes.diverting.has(thing);
  const key = opening === "locked" ? keyTo(now, thing) : undefined;
  if (key !== undefined) safe.push({ verb: "unlock", thing, other: key });
  if (opening === "closed") (diverts ? likely : safe).push({ verb: "open", thing });
  if (opening === "open" && diverts) likely.push({ verb: "close", thing });
  if (light !== undefined && !isLit(now, thing)) safe.push({ verb: "light", thing });

  const place = placeOf(now, thing);
  if (!portable || place === PLAYER) return;
  if (stakes.destinations.get(thing)?.includes(place)) unlikely.push({ verb: "take", thing });
  else (isBurden(now, stakes, thing) ? likely : safe).push({ verb: "take", thing });
}

/** Whether having the thing could ever be worse than not having it. */
function isBurden({ world }: Situation, { isWeighty, diverting }: Stakes, thing: Id): boolean {
  const mayHoldOne = diverting.size > 0 && thingOf(world, thing).holds !== undefined;
  return isWeighty || mayHoldOne || diverting.has(thing);
}

function isTooMuch(now: Situation, thing: Id): boolean {
  const { carry } = now.world;
  if (carry === undefined || !thingOf(now.world, thing).portable || isCarried(now, thing)) {
    return false;
  }
  return loadOf(now) + weightOf(now, [thing, ...everythingIn(now, thing)]) > carry;
}

/** The choices that the next move may meet, in an exit or in a `then` just beyond it. */
function choicesAhead(now: Situation): Choice[] {
  const first = roomHere(now).exits.flatMap(({ choices }) => choices);
  return [...first, ...first.flatMap(({ to }) => roomOf(now.world, to).onward)];
}

/** Every deed here that changes anything. With monsters about, any of them may matter. */
export function everyDeed(now: Situation): Deed[] {
  const scope = inScope(now).filter((id) => !isKind("scenery", id));
  const carried = scope.filter((id) => isCarried(now, id));
  const deeds: Deed[] = [{ verb: "gesture", gesture: "wait" }];
  for (const { way } of roomHere(now).exits) deeds.push({ verb: "go", way });
  for (const thing of scope) {
    const { portable, light, holds } = thingOf(now.world, thing);
    const opening = openingOf(now, thing);
    if (portable && placeOf(now, thing) !== PLAYER) deeds.push({ verb: "take", thing });
    if (carried.includes(thing)) deeds.push({ verb: "drop", thing });
    if (light !== undefined) deeds.push({ verb: isLit(now, thing) ? "douse" : "light", thing });
    if (opening === "locked") deeds.push({ verb: "unlock", thing });
    else if (opening !== undefined) {
      deeds.push({ verb: opening === "open" ? "close" : "open", thing });
    }
    if (isKind("monster", thing)) deeds.push({ verb: "attack", thing });
    for (const held of carried) {
      if (holds !== undefined) deeds.push({ verb: "put", thing: held, other: thing });
      if (!isKind("monster", thing)) continue;
      deeds.push(
        { verb: "give", thing: held, other: thing },
        { verb: "attack", thing, other: held },
      );
    }
  }
  return deeds;
}
