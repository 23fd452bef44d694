import type { EventOf, Gesture } from "../events.ts";
import type { Rule } from "../script/rule.ts";
import { type Id, PLAYER } from "../world/ids.ts";
import { thingOf } from "../world/world.ts";
import { consume, takeOff, wear } from "./body.ts";
import { attack, give } from "./combat.ts";
import { isDark } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { fire } from "./firing.ts";
import { drop, put, switchLight, take } from "./handling.ts";
import { close, lock, open, unlock } from "./locks.ts";
import { sceneOf, sightOf, sightsIn } from "./senses.ts";
import { talk } from "./talk.ts";
import { enter, flee, go, goBack, lookAround } from "./travel.ts";
import { isShut, loadOf } from "./whereabouts.ts";

/** One thing that the player does. It takes a move, unless it is refused or is a free rule. */
export type Deed =
  | { readonly verb: "go"; readonly way: string }
  | { readonly verb: "back" | "flee" | "look" | "inventory" }
  | { readonly verb: "gesture"; readonly gesture: Gesture; readonly thing?: Id | undefined }
  | { readonly verb: "examine" | "search" | "read" | "enter"; readonly thing: Id }
  | { readonly verb: "take" | "drop" | "open" | "close" | "light" | "douse"; readonly thing: Id }
  | {
      readonly verb: "lock" | "unlock" | "attack";
      readonly thing: Id;
      readonly other?: Id | undefined;
    }
  | { readonly verb: "put" | "give"; readonly thing: Id; readonly other: Id }
  | { readonly verb: "wear" | "remove" | "eat" | "drink"; readonly thing: Id }
  | { readonly verb: "talk"; readonly thing: Id; readonly about: readonly string[] }
  /** One of the world's command rules, which is due and whose command was given. */
  | { readonly verb: "rule"; readonly rule: Rule };

/** Says whether the deed was done. It is only a part of a move: see `play`. */
export function attempt(draft: Draft, deed: Deed): boolean {
  switch (deed.verb) {
    case "go":
      return go(draft, deed.way);
    case "back":
      return goBack(draft);
    case "flee":
      return flee(draft);
    case "enter":
      return enter(draft, deed.thing);
    case "look":
      return lookAround(draft, false);
    case "inventory":
      return draft.tell({
        type: "InventorySeen",
        sights: sightsIn(draft, PLAYER),
        load: loadOf(draft),
      });
    case "gesture": {
      const { gesture, thing } = deed;
      return draft.tell({ type: "Gestured", gesture, ...(thing && { thing }) });
    }
    case "examine":
      return examine(draft, deed.thing, "at");
    case "search":
      return examine(draft, deed.thing, "in");
    case "read":
      return examine(draft, deed.thing, "read");
    case "take":
      return take(draft, deed.thing);
    case "drop":
      return drop(draft, deed.thing);
    case "put":
      return put(draft, deed.thing, deed.other);
    case "open":
      return open(draft, deed.thing);
    case "close":
      return close(draft, deed.thing);
    case "lock":
      return lock(draft, deed.thing, deed.other);
    case "unlock":
      return unlock(draft, deed.thing, deed.other);
    case "light":
    case "douse":
      return switchLight(draft, deed.thing, deed.verb === "light");
    case "attack":
      return attack(draft, deed.thing, deed.other);
    case "give":
      return give(draft, deed.thing, deed.other);
    case "wear":
      return wear(draft, deed.thing);
    case "remove":
      return takeOff(draft, deed.thing);
    case "eat":
    case "drink":
      return consume(draft, deed.thing, deed.verb);
    case "talk":
      return talk(draft, deed.thing, deed.about);
    case "rule":
      return fire(draft, deed.rule);
  }
}

function examine(draft: Draft, thing: Id, how: EventOf<"Examined">["how"]): boolean {
  if (how === "read" && isDark(draft)) return draft.refuse("tooDark");
  const { shows, description } = thingOf(draft.world, thing);
  if (shows === undefined || (how !== "in" && description !== undefined)) {
    const inside = isShut(draft, thing) ? [] : sightsIn(draft, thing);
    draft.tell({ type: "Examined", thing, sights: [sightOf(draft, thing), ...inside], how });
  }
  if (shows === undefined) return true;
  return draft.tell({ type: "WindowSeen", window: thing, scene: sceneOf(draft, shows) });
}
