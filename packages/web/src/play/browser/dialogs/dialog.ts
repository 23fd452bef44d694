import { element } from "../../../page/dom.ts";
import type { Action } from "../controls.ts";
import { button, signButton, withAttributes } from "../controls.ts";

export const isDialogOpen = (): boolean => document.querySelector("dialog[open]") !== null;

export function closeDialog(): void {
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
}

/** Shows a dialog in place of any other. It leaves the page when it is closed. */
export function showDialog(
  title: string,
  content: readonly Node[],
  className = "",
): HTMLDialogElement {
  closeDialog();
  const dialog = withAttributes(element("dialog", `card ${className}`), { "aria-label": title });
  const top = element("div", "top", [
    element("h2", "", [title]),
    signButton("close", { label: "Close", run: closeDialog }, "bare"),
  ]);
  dialog.append(
    top,
    withAttributes(element("div", "content", content), {
      tabindex: 0,
      role: "group",
      "aria-label": title,
    }),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Its content covers it, so only the backdrop is the dialog itself.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Text to select and copy, which works even in a frame that may not download or use the clipboard. */
export function showText(
  title: string,
  advice: string,
  text: string,
  below: readonly Node[] = [],
): HTMLDialogElement {
  const field = withAttributes(element("textarea", "", [text]), {
    readonly: "",
    "aria-label": title,
  });
  const dialog = showDialog(title, [element("p", "dim", [advice]), field, ...below]);
  field.focus();
  field.select();
  return dialog;
}

export const section = (title: string, content: readonly Node[]): HTMLElement =>
  element("section", "", [element("h2", "", [title]), ...content]);

export const buttonRow = (actions: readonly Action[]): HTMLElement =>
  element(
    "div",
    "words",
    actions.map((action) => button(action)),
  );
