import { type Game, readLog } from "@ludolog/core";
import { groupMarks, marksIn, nextAmong } from "@ludolog/replay";
import { element } from "../../../page/dom.ts";
import { displayOrNone, hasBoard } from "../../display.ts";
import { button, signButton, withAttributes } from "../controls.ts";
import { isIdle, logText, type PastTurn } from "../logs.ts";
import { keepPhrases } from "../output/phrases.ts";
import { promptElement, turnElement } from "../output/turn-elements.ts";
import type { Site } from "../site.ts";
import { tryDrawing, WHOLE_PAGE } from "../stage/faults.ts";
import { Stage } from "../stage/stage.ts";
import { StatusLine } from "../status-line.ts";
import { showDialog } from "./dialog.ts";

/** Steps through a session's turns, and offers to play on from any of them. */
export function showLookBack(
  { games, data }: Site,
  game: Game,
  text: string,
  fork: (turn: number) => void,
): void {
  const turns: PastTurn[] = [];
  readLog(logText(text), games, { visit: (turn) => void (isIdle(turn) || turns.push(turn)) });
  // A turn that can't be drawn still has its text, and the way to an earlier one.
  const ignore = (): void => {};
  const closed = new AbortController();
  const stage = new Stage(game, { until: closed.signal, onFault: ignore, press: ignore });
  const status = new StatusLine();
  const output = withAttributes(element("div", "entries"), { "aria-live": "polite" });
  const slider = withAttributes(element("input", ""), {
    type: "range",
    min: 0,
    max: turns.length - 1,
    "aria-label": "Turn",
  });
  const position = element("b", "");
  const current = (): PastTurn | undefined => turns[slider.valueAsNumber];
  const forker = button(
    { label: "Play on from here", run: () => fork(current()?.turn ?? 0) },
    "primary",
  );

  const show = (index: number): void => {
    slider.valueAsNumber = index;
    const turn = current();
    if (turn === undefined) return;
    const { session } = turn;
    position.textContent = `Turn ${turn.turn}`;
    slider.setAttribute("aria-valuetext", position.textContent);
    forker.disabled = session.awaited.type === "nothing";
    output.replaceChildren(
      ...[turnElement(turn, data.images), promptElement(session)].filter(
        (part) => part !== undefined,
      ),
    );
    const display = displayOrNone(session);
    tryDrawing(ignore, WHOLE_PAGE, () => {
      status.show(display);
      stage.element.hidden = !hasBoard(session, display);
      stage.show(session, display);
    });
    keepPhrases(dialog, []);
  };
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  const step = (by: number) => (): void => show(slider.valueAsNumber + by);

  const marks = groupMarks(turns.flatMap(marksIn)).map(({ label, tone, turns: marked }) => {
    const run = (): void => {
      const next = nextAmong(marked, current()?.turn ?? 0, 1);
      show(turns.findIndex(({ turn }) => turn === next));
    };
    return button({ label, run, repeats: true }, `chip ${tone}`);
  });

  const dialog = showDialog("Look back", [status.element, stage.element, output], "look-back");
  dialog.append(
    element("div", "bottom", [
      element("div", "entry", [
        signButton("earlier", { label: "Previous turn", repeats: true, run: step(-1) }),
        slider,
        signButton("send", { label: "Next turn", repeats: true, run: step(1) }),
      ]),
      element("div", "words", [position, ...marks, forker]),
    ]),
  );
  dialog.addEventListener("close", () => closed.abort());
  slider.focus();
  show(turns.length - 1);
}
