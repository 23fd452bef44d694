import type { Button, ButtonGroup } from "@ludolog/core";
import { element } from "../../../page/dom.ts";
import { withAttributes } from "../controls.ts";
import { spriteElement } from "../stage/sprites.ts";

/** Groups of buttons that type lines. They are changed in place, so that focus stays where it is. */
export class ButtonBar {
  readonly element: HTMLElement;
  private readonly press: (button: Button) => void;
  private groups: readonly ButtonGroup[] = [];
  private shown = "";

  constructor(className: string, press: (button: Button) => void) {
    this.element = element("div", className);
    this.press = press;
    this.element.addEventListener("click", ({ target }) => {
      const index = [...this.element.querySelectorAll("button")].findIndex(
        (made) => target instanceof Node && made.contains(target),
      );
      const pressed = this.groups.flatMap(({ buttons }) => buttons)[index];
      if (pressed && !pressed.disabled) press(pressed);
    });
  }

  get isEmpty(): boolean {
    return this.groups.length === 0;
  }

  get hasKeys(): boolean {
    return this.groups.some(areKeys);
  }

  /** Presses the button that stands for a key of the keyboard, and says whether there is one. */
  pressKey(key: string): boolean {
    const found = this.groups
      .filter(areKeys)
      .flatMap(({ buttons }) => buttons)
      .find(({ input, label = input }) => label.toLowerCase() === key.toLowerCase());
    if (found && !found.disabled) this.press(found);
    return found !== undefined;
  }

  show(groups: readonly ButtonGroup[]): void {
    const wanted = JSON.stringify(groups);
    if (wanted === this.shown) return;
    this.groups = groups.filter(({ buttons, size }) => buttons.length > 0 || size);
    this.element.classList.toggle(
      "has-placed",
      this.groups.some(({ size }) => size),
    );
    fit(
      this.element,
      this.groups,
      () => withAttributes(element("div", ""), { role: "group" }),
      showGroup,
    );
    this.shown = wanted;
  }
}

function areKeys({ buttons, size }: ButtonGroup): boolean {
  return (
    !size &&
    buttons.length > 3 &&
    buttons.every(({ input, label = input, icon }) => !icon && [...label].length === 1)
  );
}

function kindOf(group: ButtonGroup): string {
  if (group.size) return "placed";
  if (areKeys(group)) return "keys";
  return group.buttons.some(({ icon }) => icon) ? "cards" : "words";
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

function showGroup(made: Element, group: ButtonGroup): void {
  const { name, buttons, size: { rows = 1, columns = buttons.length } = {} } = group;
  withAttributes(made, {
    class: kindOf(group),
    "aria-label": name,
    style: `--rows: ${Number(rows)}; --columns: ${Number(columns)}`,
  });
  fit(
    made,
    buttons,
    () => withAttributes(element("button", ""), { type: "button", dir: "auto" }),
    showButton,
  );
}

function showButton(
  made: Element,
  { input, label = input, name, icon, tone, at, disabled = false }: Button,
): void {
  withAttributes(made, {
    value: input,
    class: tone ?? "",
    style: at ? `grid-area: ${at.row + 1} / ${at.column + 1}` : "",
    // Not `disabled`, which would drop the focus of a player who has just pressed it.
    "aria-disabled": String(disabled),
  });
  if (name === undefined) made.removeAttribute("aria-label");
  else made.setAttribute("aria-label", name);
  if (icon || made.firstElementChild || made.textContent !== label)
    made.replaceChildren(...(icon ? [spriteElement(icon), element("span", "", [label])] : [label]));
}
