import type { Action, Change } from "../actions/verb.ts";
import { getOut } from "../actions/verbs/entering.ts";
import type { Condition } from "../model/condition.ts";
import { loadLimitOf, needsOf } from "../model/exits.ts";
import { placeMeant } from "../model/holds.ts";
import { HERE, type Id, isA, PLAYER } from "../model/ids.ts";
import { thingsIn, wordsIn } from "../model/rule.ts";
import type { Situation } from "../model/state.ts";
import {
  everythingIn,
  holdersOf,
  isCarried,
  loadOf,
  roomHere,
  weightOf,
} from "../model/whereabouts.ts";
import { type Choice, roomOf } from "../model/world.ts";
import type { Aims } from "./aims.ts";
import { isOpeningUp } from "./pruning.ts";

/** Tells the changes that serve an aim from those that are tried only when nothing else is left. */
export class Promising {
  private readonly aims: Aims;
  /** Such as "drop object:vase", for each action that a useful `after` rule follows. */
  private readonly awaited = new Set<string>();

  constructor(aims: Aims) {
    this.aims = aims;
    for (const { trigger, patterns } of aims.rules) {
      for (const { terms } of trigger === "after" ? patterns : []) {
        this.awaited.add(`${wordsIn(terms)[0]} ${thingsIn(terms)[0]}`);
      }
    }
  }

  /** `served` are the things that no rule needs again. */
  among(now: Situation, all: readonly Change[], served: ReadonlySet<Id>): Change[] {
    const changes = all.filter(({ aim }) => !(isTaking(aim) && served.has(aim.thing)));
    const ahead = choicesAhead(now);
    const droppable = changes.flatMap(({ aim }) =>
      aim.type === "in" && aim.place === HERE ? aim.thing : [],
    );
    const burdens = this.isTooLaden(now, changes, ahead) ? droppable : [];
    const junk = burdens.find((id) => served.has(id) || !this.aims.toFetch.has(id));
    const diverters = ahead.flatMap(needsOf).filter((id) => this.aims.diverting.has(id));
    const toDrop = new Set([
      ...(junk === undefined ? burdens : [junk]),
      ...diverters.flatMap((id) => [id, ...holdersOf(now, id)]),
    ]);
    return changes.filter(
      (change) => this.isAwaited(change.action) || this.serves(now, change, toDrop),
    );
  }

  private isAwaited({ verb, thing }: Action): boolean {
    return this.awaited.size > 0 && this.awaited.has(`${verb.mainName?.split(" ")[0]} ${thing}`);
  }

  private serves(now: Situation, { action, aim }: Change, toDrop: ReadonlySet<Id>): boolean {
    const { things, toFetch, toShed, toUndo, toEnter, destinations } = this.aims;
    if (aim.type === "within") return toEnter.has(aim.thing);
    if (action.verb === getOut) return true;
    if (aim.type === "lit" || aim.type === "wearing") return things.has(aim.thing);
    if (aim.type !== "in") return isOpeningUp(aim) || toUndo.has(action.thing);
    const { thing, place } = aim;
    if (isA("monster", thing))
      return things.has(thing) && !(action.thing === thing && action.other);
    if (place === PLAYER) return toFetch.has(thing);
    const homes = destinations.get(thing) ?? [];
    if (homes.includes(place) || homes.includes(placeMeant(now, place))) return true;
    return place === HERE && (toShed.has(thing) || toDrop.has(thing));
  }

  /** Whether the load keeps the player from an exit here, or from taking something of use. */
  private isTooLaden(
    now: Situation,
    changes: readonly Change[],
    ahead: readonly Choice[],
  ): boolean {
    const { carry = Number.POSITIVE_INFINITY } = now.world;
    const load = loadOf(now);
    const isTooMuch = (thing: Id): boolean =>
      !isCarried(now, thing) && load + weightOf(now, [thing, ...everythingIn(now, thing)]) > carry;
    return (
      ahead.some((choice) => load > (loadLimitOf(choice) ?? load)) ||
      changes.some(
        ({ aim }) => isTaking(aim) && this.aims.toFetch.has(aim.thing) && isTooMuch(aim.thing),
      )
    );
  }
}

const isTaking = (aim: Condition): aim is Extract<Condition, { type: "in" }> =>
  aim.type === "in" && aim.place === PLAYER;

/** The choices that the next move may meet, in an exit or in a `then` just beyond it. */
function choicesAhead(now: Situation): Choice[] {
  const first = roomHere(now).exits.flatMap(({ choices }) => choices);
  return [...first, ...first.flatMap(({ to }) => roomOf(now.world, to).onward)];
}
