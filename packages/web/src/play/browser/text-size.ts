/** The size of the game's text, which holds for every page of the site. */

import { Result } from "neverthrow";

const KEY = "ludolog:text-size";
const SCALES = [0.875, 1, 1.15, 1.3, 1.5, 1.75, 2];

let scale = 1;

function setScale(wanted: number | undefined): void {
  if (wanted === undefined || !SCALES.includes(wanted)) return;
  scale = wanted;
  document.documentElement.style.setProperty("--text-scale", String(scale));
}

// Where storage is blocked, the choice lasts as long as the tab.
export function restoreTextSize(): void {
  Result.fromThrowable(() => setScale(Number(localStorage.getItem(KEY))))();
}

export function changeTextSize(step: 1 | -1): void {
  setScale(SCALES[SCALES.indexOf(scale) + step]);
  Result.fromThrowable(() => localStorage.setItem(KEY, String(scale)))();
}
