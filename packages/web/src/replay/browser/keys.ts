/** Makes keys work wherever the focus is, except on a control that has its own use for them. */
export function bindKeys(actions: Readonly<Record<string, () => void>>): void {
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (key === "Escape" && target instanceof HTMLElement) target.blur();
    const action = actions[key];
    if (action === undefined || altKey || ctrlKey || metaKey || usesKey(target, key)) return;
    event.preventDefault();
    action();
  });
  dropFocusAfterPointer();
}

function usesKey(target: EventTarget | null, key: string): boolean {
  if (target instanceof HTMLInputElement) {
    // Space, unlike the arrows and signs, means nothing in a number.
    return target.type === "text" || (target.type === "number" && key !== " ");
  }
  if (target instanceof HTMLSelectElement) return key === " " || key.length > 1;
  return target instanceof HTMLButtonElement && key === " ";
}

/** A control that was tabbed to takes Space, as it must. One that was clicked leaves it to Play. */
function dropFocusAfterPointer(): void {
  let byPointer = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      byPointer = type === "pointerdown";
    });
  }
  const dropFrom = (kind: new () => HTMLElement) => (): void => {
    if (byPointer && document.activeElement instanceof kind) document.activeElement.blur();
  };
  addEventListener("click", dropFrom(HTMLButtonElement));
  addEventListener("change", dropFrom(HTMLSelectElement));
}
