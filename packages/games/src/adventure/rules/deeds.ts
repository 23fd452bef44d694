import type { EventOf, Gesture } from "../events.ts";
import { type Id, PLAYER, thingOf } from "../world/world.ts";
import { attack, give } from "./combat.ts";
import type { Draft } from "./draft.ts";
import { drop, put, switchLight, take } from "./handling.ts";
import { close, lock, open, unlock } from "./locks.ts";
import { monstersAct } from "./monsters.ts";
import { isDark, isShut, loadOf, sceneOf, sightOf, sightsIn } from "./senses.ts";
import { enter, flee, go, goBack, lookAround } from "./travel.ts";

/** One thing that the player does. It takes a move, unless it is refused. */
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
  | { readonly verb: "put" | "give"; readonly thing: Id; readonly other: Id };

/** Does the deed, and then lets the monsters move. Says whether it was done. */
export function play(draft: Draft, deed: Deed): boolean {
  if (!perform(draft, deed)) return false;
  if (!draft.isOver) monstersAct(draft, `move ${draft.state.moves}`);
  return true;
}

/** The player's half of a move. */
export function perform(draft: Draft, deed: Deed): boolean {
  const { room } = draft.state;
  const wasDark = isDark(draft);
  if (!draft.spendMove(() => attempt(draft, deed))) return false;
  if (draft.isOver || draft.state.room !== room || isDark(draft) === wasDark) return true;
  return wasDark ? lookAround(draft, false) : draft.tell({ type: "DarknessFell" });
}

function attempt(draft: Draft, deed: Deed): boolean {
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
