import type { Sprite } from "@ludolog/core";
import { element } from "../../page/dom.ts";
import type { Action } from "./controls.ts";
import { signButton, signElement, withAttributes } from "./controls.ts";
import type { Navigation } from "./site.ts";
import { spriteElement } from "./stage/sprites.ts";

export interface SessionHeading {
  readonly icon: Sprite | undefined;
  readonly hasOtherGames: boolean;
  readonly actions: Readonly<Record<"help" | "again" | "share" | "download" | "menu", Action>>;
}

/** Beside a board, the style sheet shows Help in place of the log's buttons. */
export function headerElement(
  title: string,
  navigation: Navigation,
  session?: SessionHeading,
): HTMLElement {
  const heading = element("h1", "", [
    ...(session?.icon ? [spriteElement(session.icon)] : []),
    withAttributes(element("span", "", [title]), { dir: "auto" }),
  ]);
  const opener = openerElement(navigation);
  if (session === undefined)
    return element("header", "", [heading, element("div", "actions", [opener])]);
  const { help, again, share, download, menu } = session.actions;
  return element("header", "", [
    ...(session.hasOtherGames
      ? [signButton("earlier", { label: "All games", run: () => navigation.showMenu() })]
      : []),
    heading,
    element("div", "actions", [
      signButton("help", help, "with-board"),
      signButton("again", again, "roomy"),
      signButton("share", share, "roomy"),
      signButton("download", download, "with-text"),
      opener,
      signButton("menu", menu),
    ]),
  ]);
}

function openerElement(navigation: Navigation): HTMLElement {
  // It has no `accept`, with which a phone would refuse an extension that it doesn't know.
  const input = withAttributes(element("input", ""), {
    type: "file",
    "aria-label": "Open log",
    title: "Open log",
  });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) navigation.openFile(file);
    input.value = "";
  });
  const label = withAttributes(element("span", "label", ["Open log"]), { "aria-hidden": "true" });
  return element("div", "opener signed with-text", [input, signElement("open"), label]);
}
