import type { Button, ButtonGroup } from "@ludolog/core";
import { element } from "../../page/dom.ts";
import { spriteElement, withAttributes } from "./controls.ts";

/** Groups of buttons that type lines. They are changed in place, so that focus stays where it is. */
export class ButtonBar {
  readonly element: HTMLElement;
  private shown = "";

  constructor(className: string, send: (line: string) => void) {
    this.element = element("div", className);
    this.element.addEventListener("click", ({ target }) => {
      const pressed = target instanceof Element ? target.closest("button") : null;
      if (pressed && pressed.getAttribute("aria-disabled") !== "true") send(pressed.value);
    });
  }

  show(groups: readonly ButtonGroup[]): void {
    const wanted = JSON.stringify(groups);
    if (wanted === this.shown) return;
    const filled = groups.filter(({ buttons }) => buttons.length > 0);
    fit(
      this.element,
      filled,
      () => withAttributes(element("div", ""), { role: "group" }),
      showGroup,
    );
    this.shown = wanted;
  }
}

/** Gives the parent a child for each item, reusing those that it has. */
function fit<Item>(
  parent: Element,
  items: readonly Item[],
  make: () => Element,
  show: (child: Element, item: Item) => void,
): void {
  for (const extra of [...parent.children].slice(items.length)) extra.remove();
  for (const [index, item] of items.entries())
    show(parent.children[index] ?? parent.appendChild(make()), item);
}

function showGroup(group: Element, { name, buttons }: ButtonGroup): void {
  const areKeys =
    buttons.length > 3 && buttons.every(({ input, label = input }) => [...label].length === 1);
  const kind = areKeys ? "keys" : buttons.some(({ icon }) => icon) ? "cards" : "words";
  withAttributes(group, { class: kind, "aria-label": name });
  fit(group, buttons, () => withAttributes(element("button", ""), { type: "button" }), showButton);
}

function showButton(
  button: Element,
  { input, label = input, icon, tone, disabled = false }: Button,
): void {
  // Not `disabled`, which would drop the focus of a player who has just pressed it.
  withAttributes(button, { value: input, class: tone ?? "", "aria-disabled": String(disabled) });
  if (icon || button.firstElementChild || button.textContent !== label)
    button.replaceChildren(...(icon ? [spriteElement(icon)] : []), label);
}
