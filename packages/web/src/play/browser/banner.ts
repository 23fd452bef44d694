import type { Verdict } from "@ludolog/core";
import { printable, sameJson } from "@ludolog/core";
import { element } from "../../page/dom.ts";
import type { Action } from "./controls.ts";
import { button, withAttributes } from "./controls.ts";

export interface Announcement extends Verdict {
  /** The likeliest first. */
  readonly actions: readonly Action[];
}

/** Tells of a win, a loss or a stop, with what can be done next. */
export class Banner {
  readonly element = withAttributes(element("div", "banner"), { tabindex: -1 });
  private shown: Announcement | undefined;

  show(announcement: Announcement | undefined): void {
    const isSame = sameJson(announcement, this.shown);
    this.shown = announcement;
    if (isSame) return;
    const { text = "", tone = "", actions = [] } = announcement ?? {};
    this.element.className = `banner ${tone}`;
    this.element.replaceChildren(
      ...(announcement
        ? [withAttributes(element("p", "", [printable(text)]), { dir: "auto" })]
        : []),
      ...actions.map((action, index) => button(action, index === 0 ? "primary" : "")),
    );
  }

  /** Not a button, which the keys that are still being pressed would press. */
  focus(): void {
    this.element.focus({ preventScroll: true });
  }
}
