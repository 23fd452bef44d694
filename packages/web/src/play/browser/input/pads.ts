import type { Game, Pad } from "@ludolog/core";
import { element } from "../../../page/dom.ts";
import { signElement, withAttributes } from "../controls.ts";

/** In milliseconds: the wait before a held key repeats, and between its repeats. */
const REPEAT = { after: 220, every: 110 };
const WAYS = ["up", "left", "right", "down"] as const;

/**
 * A player's held key or button. A keyboard repeats only the last key that went down, which would
 * let one player stop the other.
 */
export class Hold {
  private readonly send: (input: string) => void;
  private held: { readonly by: string; readonly timer: number } | undefined;

  constructor(send: (input: string) => void) {
    this.send = send;
  }

  press(by: string, input: string, wait = REPEAT.after): void {
    this.release();
    this.held = { by, timer: setTimeout(() => this.press(by, input, REPEAT.every), wait) };
    this.send(input);
  }

  release(by = this.held?.by): void {
    if (this.held === undefined || this.held.by !== by) return;
    clearTimeout(this.held.timer);
    this.held = undefined;
  }
}

export function padsOf({ page, screen }: Game): readonly Pad[] {
  return page?.pads ?? (screen?.arrows ? [{ name: "Move", inputs: screen.arrows }] : []);
}

function padElement({ name, tone, inputs }: Pad, hold: Hold): HTMLElement {
  const buttons = WAYS.map((way) => {
    const input = inputs[way];
    const key = input.length === 1 ? [element("span", "key", [input])] : [];
    const button = withAttributes(element("button", way, [signElement(way), ...key]), {
      type: "button",
      "aria-label": `${name} ${way}${input.length === 1 ? ` (${input})` : ""}`,
    });
    // Not a click, which a second finger on the screen would prevent.
    button.addEventListener("pointerdown", (press) => {
      press.preventDefault();
      if (press.button === 0) hold.press(way, input);
    });
    for (const end of ["pointerup", "pointerleave", "pointercancel"])
      button.addEventListener(end, () => hold.release(way));
    button.addEventListener("contextmenu", (longPress) => longPress.preventDefault());
    button.addEventListener("click", ({ detail }) => {
      const isByKeyboard = detail === 0;
      if (!isByKeyboard) return;
      hold.press(way, input);
      hold.release();
    });
    return button;
  });
  return withAttributes(
    element("div", `pad ${tone ?? ""}`, [...buttons, element("span", "name", [name])]),
    { role: "group", "aria-label": name },
  );
}

/** Half of the pads for each side of the screen. */
export function padSides(holds: ReadonlyMap<Pad, Hold>): HTMLElement[] {
  const pads = [...holds].map(([pad, hold]) => padElement(pad, hold));
  const half = Math.floor(pads.length / 2);
  return [
    element("div", "pads first", pads.slice(0, half)),
    element("div", "pads second", pads.slice(half)),
  ];
}
