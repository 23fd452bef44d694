import type { Game } from "@ludolog/core";
import { element } from "../../page/dom.ts";
import { button } from "./controls.ts";
import { sessionList } from "./session-list.ts";
import type { Navigation, Site } from "./site.ts";
import { spriteElement } from "./stage/sprites.ts";
import type { Summary } from "./storage/database.ts";

/** What a page with several games opens on. */
export async function gameList(
  site: Site,
  navigation: Navigation,
  sessions: readonly Summary[],
): Promise<HTMLElement> {
  const card = (game: Game): HTMLElement => {
    const { name, title, summary } = game.about;
    const latest = sessions.find((session) => session.game === name);
    const made = button({ label: title, run: () => navigation.play(game) }, "card");
    made.replaceChildren(
      element("span", "emblem", [
        game.page?.icon ? spriteElement(game.page.icon) : title.charAt(0),
      ]),
      element("span", "about", [
        element("b", "", [title]),
        element("span", "dim", [summary]),
        ...(latest && !latest.isFinished && latest.lastTurn > 0
          ? [element("span", "accent", [latest.standing || "In play"])]
          : []),
      ]),
    );
    return element("li", "", [made]);
  };
  return element("main", "home", [
    element("p", "dim", [
      site.isSaving()
        ? "Choose a game. Every turn is kept in this browser, so you can stop whenever you like."
        : "Choose a game.",
    ]),
    element("ul", "games", site.games.map(card)),
    ...(sessions.length > 0 ? [await sessionList(site, navigation, sessions)] : []),
  ]);
}
