import type { Line } from "@ludolog/core";
import { linesElement } from "../../look/lines.ts";
import { element } from "../../page/dom.ts";
import { type Action, button, signButton, withAttributes } from "./controls.ts";

/** A notice takes the place of the last one on its topic. */
export type Topic = "storage" | "fault" | "edition";

export interface Notice {
  readonly tone: "bad" | "accent";
  readonly text: string | readonly Line[];
  readonly actions?: readonly Action[];
}

/** What the page itself has to say, apart from the game's output. */
export class Notices {
  readonly element = withAttributes(element("div", "notices"), { "aria-live": "polite" });
  private readonly shown = new Map<Topic, HTMLElement>();

  show(topic: Topic, { tone, text, actions = [] }: Notice): void {
    this.clear(topic);
    const notice = element("div", `notice is-${tone}`, [
      typeof text === "string" ? element("p", "", [text]) : linesElement(text),
      ...actions.map((action) => button(action)),
      signButton("close", { label: "Dismiss", run: () => this.clear(topic) }, "bare"),
    ]);
    this.shown.set(topic, notice);
    this.element.append(notice);
  }

  clear(topic: Topic): void {
    this.shown.get(topic)?.remove();
    this.shown.delete(topic);
  }
}
