import { counted } from "@ludolog/core";
import { nextAmong } from "@ludolog/replay";
import { part } from "../../page/dom.ts";
import { piecesMatching } from "../pieces.ts";
import type { Recording } from "../recording.ts";
import type { Panes } from "./panes.ts";
import type { Playhead } from "./playhead.ts";

export interface Search {
  open(): void;
  goToMatch(direction: 1 | -1): void;
}

/** Counts and highlights as the text is typed. Enter goes to the next turn that has it. */
export function connectSearch(
  { pieces, turns }: Recording,
  playhead: Playhead,
  panes: Panes,
): Search {
  const query = part("query", HTMLInputElement);
  const count = part("count", HTMLOutputElement);
  const earlier = part("earlier", HTMLButtonElement);
  const later = part("later", HTMLButtonElement);
  let found: readonly number[] = [];

  const showCount = (): void => {
    const place = playhead.isPlaying ? -1 : found.indexOf(playhead.turn);
    const total = found.length === 0 ? "No match" : counted(found.length, "turn");
    const text = place < 0 ? total : `${place + 1} of ${found.length}`;
    const shown = query.value === "" ? "" : text;
    // A screen reader would say it again.
    if (count.value !== shown) count.value = shown;
    earlier.disabled = later.disabled = found.length === 0;
  };

  const find = (): void => {
    const pattern = query.value === "" ? undefined : patternFor(query.value);
    const matches = pattern === undefined ? [] : piecesMatching(pieces, pattern);
    const hasMatch = (views: readonly number[]): boolean =>
      panes.shownOf(views).some((view) => matches[view]);
    found = turns.flatMap((views, turn) => (hasMatch(views) ? [turn] : []));
    panes.highlight(pattern);
    showCount();
  };

  const goToMatch = (direction: 1 | -1): void => {
    const turn = nextAmong(found, playhead.turn, direction);
    if (turn === undefined) return;
    playhead.goTo(turn);
    panes.revealMatches();
  };

  playhead.onChange(showCount);
  panes.onOtherScreen(find);
  query.addEventListener("input", find);
  query.addEventListener("keydown", ({ key, shiftKey, isComposing }) => {
    if (key === "Enter" && !isComposing) goToMatch(shiftKey ? -1 : 1);
  });
  earlier.addEventListener("click", () => goToMatch(-1));
  later.addEventListener("click", () => goToMatch(1));
  return {
    open() {
      query.focus();
      query.select();
    },
    goToMatch,
  };
}

function patternFor(text: string): RegExp {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu");
}
