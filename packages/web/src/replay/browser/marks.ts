import { groupMarks, type Mark, nextAmong } from "@ludolog/replay";
import { element, part } from "../../page/dom.ts";
import type { Playhead } from "./playhead.ts";

/** Ticks that are closer than this share of the scrubber would only cover each other. */
const TICK_PLACES = 400;

/** Puts a tick on the scrubber for each mark, and a button for each kind that goes to the next. */
export function showMarks(
  marks: readonly Mark[],
  playhead: Playhead,
): { goToMark(direction: 1 | -1): void } {
  const goAmong = (turns: readonly number[], direction: 1 | -1): void =>
    playhead.goTo(nextAmong(turns, playhead.turn, direction) ?? playhead.turn);

  for (const { label, tone, turns } of groupMarks(marks)) {
    const button = element("button", `chip ${tone}`, [label]);
    button.title = turns.length === 1 ? "Go there" : "Go to the next";
    button.addEventListener("click", () => goAmong(turns, 1));
    part("marks", HTMLElement).append(button);

    const placeOf = (turn: number): number =>
      Math.round((TICK_PLACES * turn) / (playhead.last || 1));
    for (const place of new Set(turns.map(placeOf))) {
      const tick = element("span", `tick ${tone}`);
      tick.style.left = `${(100 * place) / TICK_PLACES}%`;
      part("ticks", HTMLElement).append(tick);
    }
  }
  const marked = marks.map(({ turn }) => turn);
  return { goToMark: (direction) => goAmong(marked, direction) };
}
