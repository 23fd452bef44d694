import { part } from "../../page/dom.ts";
import type { Playhead } from "./playhead.ts";

/** Joins the scrubber, the buttons, the speed and the Turn box to the playhead. */
export function connectTransport(playhead: Playhead): { changeSpeed(notches: number): void } {
  const scrubber = part("scrubber", HTMLInputElement);
  const turnBox = part("turn", HTMLInputElement);
  const play = part("play", HTMLButtonElement);
  const speed = part("speed", HTMLSelectElement);

  playhead.onChange(() => {
    scrubber.valueAsNumber = turnBox.valueAsNumber = playhead.turn;
    scrubber.style.setProperty("--done", String(playhead.turn / (playhead.last || 1)));
    scrubber.setAttribute("aria-valuetext", `Turn ${playhead.turn} of ${playhead.last}`);
    const label = playhead.isPlaying ? "Pause" : "Play";
    // Safari drops a click whose text was replaced while the button was down.
    if (play.textContent !== label) play.textContent = label;
  });

  scrubber.addEventListener("input", () => playhead.goTo(scrubber.valueAsNumber));
  play.addEventListener("click", () => playhead.playOrPause());
  part("back", HTMLElement).addEventListener("click", () => playhead.step(-1));
  part("forward", HTMLElement).addEventListener("click", () => playhead.step(1));

  // Play would write over a number as it is typed.
  turnBox.addEventListener("focus", () => {
    playhead.pause();
    turnBox.select();
  });
  turnBox.addEventListener("change", () =>
    playhead.goTo(turnBox.value === "" ? playhead.turn : turnBox.valueAsNumber),
  );

  speed.value = String(playhead.speed);
  speed.addEventListener("change", () => playhead.setSpeed(Number(speed.value)));
  return {
    changeSpeed(notches) {
      speed.selectedIndex = Math.max(Math.min(speed.selectedIndex + notches, speed.length - 1), 0);
      playhead.setSpeed(Number(speed.value));
    },
  };
}
