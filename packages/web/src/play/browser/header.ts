import type { Sprite } from "@ludolog/core";
import { element } from "../../page/dom.ts";
import { signButton, signElement, spriteElement, withAttributes } from "./controls.ts";
import type { Navigation } from "./site.ts";

export interface SessionHeading {
  readonly icon: Sprite | undefined;
  readonly scores: HTMLElement;
  readonly hasOtherGames: boolean;
  download(): void;
  showMenu(): void;
}

export function headerElement(
  title: string,
  navigation: Navigation,
  session?: SessionHeading,
): HTMLElement {
  const heading = element("h1", "", [
    ...(session?.icon ? [spriteElement(session.icon)] : []),
    element("span", "", [title]),
  ]);
  const opener = openerElement(navigation);
  if (session === undefined)
    return element("header", "", [heading, element("div", "actions", [opener])]);
  return element("header", "", [
    ...(session.hasOtherGames
      ? [signButton("games", { label: "All games", run: () => navigation.showMenu() }, "bare")]
      : []),
    heading,
    session.scores,
    element("div", "actions", [
      opener,
      signButton("download", { label: "Download log", run: session.download }, "roomy"),
      signButton("menu", { label: "Menu", run: session.showMenu }),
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
  return element("div", "opener signed roomy", [input, signElement("open"), label]);
}
