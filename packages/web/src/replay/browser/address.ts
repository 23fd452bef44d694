import type { Playhead } from "./playhead.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const MILLISECONDS_BETWEEN_CHANGES = 500;

/** Opens the turn in an address such as replay.html#42, and keeps the address at the turn shown. */
export function keepAddress(playhead: Playhead): void {
  let timer: number | undefined;
  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const wanted = `#${playhead.turn}`;
    // Replaced, so that Back leaves the page and doesn't retrace every step.
    if ((location.hash || "#0") !== wanted) history.replaceState(null, "", wanted);
  };
  playhead.onChange(() => {
    timer ??= setTimeout(write, MILLISECONDS_BETWEEN_CHANGES);
  });
  for (const endOfGesture of ["keyup", "click", "change"]) addEventListener(endOfGesture, write);

  const follow = (): void => playhead.goTo(Number(location.hash.slice(1)));
  addEventListener("hashchange", follow);
  follow();
}
