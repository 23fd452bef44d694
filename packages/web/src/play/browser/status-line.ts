import type { Display, Score } from "@ludolog/core";
import { printable } from "@ludolog/core";
import { element } from "../../page/dom.ts";
import { button, withAttributes } from "./controls.ts";

/** Where the player is or who they are, and the scores. */
export class StatusLine {
  private readonly where = withAttributes(element("div", "place"), { dir: "auto" });
  private readonly scores = withAttributes(element("ul", "scores"), { "aria-label": "Scores" });
  readonly element = element("div", "status", [this.where, this.scores]);
  private readonly changePlayer: HTMLElement[];

  constructor(changePlayer?: () => void) {
    this.changePlayer = changePlayer
      ? [button({ label: "Change player", run: changePlayer }, "link")]
      : [];
  }

  show({ place, player, scores = [] }: Display): void {
    const names = [player, place].flatMap((name) => (name ? printable(name) : []));
    this.where.replaceChildren(
      ...(names.length > 0 ? [element("b", "", [names.join(" · ")])] : []),
      ...(player ? this.changePlayer : []),
    );
    this.scores.replaceChildren(...scores.map(scoreElement));
    this.element.hidden = names.length + scores.length === 0;
  }
}

function scoreElement({ name, value, tone }: Score): HTMLElement {
  return element("li", "", [
    element("span", "", [printable(name)]),
    " ",
    element("b", tone ?? "", [printable(String(value))]),
  ]);
}
