import type { Deed } from "../../rules/deeds.ts";
import { everythingIn, loadOf, roomHere, weightOf } from "../../rules/whereabouts.ts";
import { thingsIn } from "../../script/rule.ts";
import type { Situation } from "../../state.ts";
import { HERE, type Id, NOWHERE } from "../../world/ids.ts";
import { loadLimitOf } from "../demands.ts";
import type { Aims } from "./aims.ts";
import { verbOf } from "./patterns.ts";

/** Tells the deeds that serve an aim from those that are tried only when nothing else is left. */
export class Prospects {
  private readonly aims: Aims;
  /** Such as "drop object:vase", for each deed that a useful `after` rule follows. */
  private readonly awaited = new Set<string>();

  constructor(aims: Aims) {
    this.aims = aims;
    for (const { trigger, patterns } of aims.rules) {
      for (const pattern of trigger === "after" ? patterns : []) {
        this.awaited.add(`${verbOf(pattern)} ${thingsIn(pattern)[0] ?? "*"}`);
      }
    }
  }

  among(now: Situation, all: readonly Deed[], served: ReadonlySet<Id>): Deed[] {
    const deeds = all.filter((deed) => !(deed.verb === "take" && served.has(deed.thing)));
    const burdens = this.isTooLaden(now, deeds)
      ? deeds.flatMap((deed) => (deed.verb === "drop" ? deed.thing : []))
      : [];
    const junk = burdens.find((id) => served.has(id) || !this.aims.toFetch.has(id));
    const toDrop = junk === undefined ? burdens : [junk];
    return deeds.filter(
      (deed) =>
        this.isAwaited(deed) ||
        (deed.verb === "drop" && toDrop.includes(deed.thing)) ||
        this.serves(now, deed),
    );
  }

  private isAwaited(deed: Deed): boolean {
    if (!("thing" in deed)) return false;
    const verb = deed.verb === "douse" ? "extinguish" : deed.verb;
    return this.awaited.has(`${verb} ${deed.thing}`);
  }

  private serves(now: Situation, deed: Deed): boolean {
    const { things, toFetch, toShed, toUndo, destinations } = this.aims;
    const belongs = (thing: Id, ...places: Id[]): boolean =>
      places.some((place) => destinations.get(thing)?.includes(place));
    switch (deed.verb) {
      case "take":
        return toFetch.has(deed.thing);
      case "drop":
        return toShed.has(deed.thing) || belongs(deed.thing, HERE, now.state.room);
      case "put":
        return belongs(deed.thing, deed.other);
      case "open":
      case "unlock":
        return true;
      case "light":
      case "wear":
        return things.has(deed.thing);
      case "close":
      case "lock":
      case "douse":
      case "remove":
        return toUndo.has(deed.thing);
      case "eat":
      case "drink":
        return belongs(deed.thing, NOWHERE);
      case "attack":
        return things.has(deed.thing) && deed.other === undefined;
      case "give":
        return things.has(deed.other) && now.world.monsters.get(deed.other)?.wants === deed.thing;
      default:
        return true;
    }
  }

  /** Whether the load keeps the player from an exit here, or from taking something of use. */
  private isTooLaden(now: Situation, deeds: readonly Deed[]): boolean {
    const { carry = Number.POSITIVE_INFINITY } = now.world;
    const load = loadOf(now);
    const isTooMuch = (thing: Id): boolean =>
      load + weightOf(now, [thing, ...everythingIn(now, thing)]) > carry;
    return (
      roomHere(now).exits.some(({ choices }) =>
        choices.some((choice) => load > (loadLimitOf(choice) ?? load)),
      ) ||
      deeds.some(
        (deed) =>
          deed.verb === "take" && this.aims.toFetch.has(deed.thing) && isTooMuch(deed.thing),
      )
    );
  }
}
