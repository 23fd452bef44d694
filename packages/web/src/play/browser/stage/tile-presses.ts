/** In milliseconds. */
const LONG_PRESS = 420;
/** In pixels. A finger that goes further is scrolling. */
const DRIFT = 10;

export type Press = "tap" | "other";

/**
 * Tells taps from long presses and right clicks. An iPhone sends no `contextmenu`, so a press is
 * timed here; Android sends one as well, which must not count again.
 */
export function listenToPresses(
  surface: HTMLElement,
  hasOther: () => boolean,
  onPress: (press: Press, target: EventTarget | null) => void,
): void {
  let down: { readonly x: number; readonly y: number; readonly timer: number } | undefined;
  let isSpent = false;
  const lift = (): void => {
    clearTimeout(down?.timer);
    down = undefined;
  };
  const pressOther = (target: EventTarget | null): void => {
    lift();
    if (!isSpent) onPress("other", target);
    isSpent = true;
  };
  surface.addEventListener("pointerdown", ({ button, clientX: x, clientY: y, target }) => {
    lift();
    isSpent = false;
    if (button === 0 && hasOther())
      down = { x, y, timer: setTimeout(() => pressOther(target), LONG_PRESS) };
  });
  surface.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (down && Math.hypot(clientX - down.x, clientY - down.y) > DRIFT) lift();
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"])
    surface.addEventListener(end, lift);
  surface.addEventListener("keydown", () => {
    isSpent = false;
  });
  surface.addEventListener("contextmenu", (menu) => {
    if (!hasOther()) return;
    menu.preventDefault();
    pressOther(menu.target);
  });
  surface.addEventListener("click", ({ target }) => {
    if (!isSpent) onPress("tap", target);
    isSpent = false;
  });
}
