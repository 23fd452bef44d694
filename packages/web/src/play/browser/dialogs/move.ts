import type { Session } from "@ludolog/core";
import { linesElement } from "../../../look/lines.ts";
import { element } from "../../../page/dom.ts";
import { standingOf } from "../../display.ts";
import { button } from "../controls.ts";
import type { EditionMove } from "../edition.ts";
import { closeDialog, showDialog } from "./dialog.ts";

/** Says what a move to the new version would do, before anything is done. */
export function showMove(now: Session, { account, session }: EditionMove, move: () => void): void {
  const [before, after] = [standingOf(now), standingOf(session)];
  const row = (when: string, standing: string): HTMLElement[] => [
    element("dt", "dim", [when]),
    element("dd", "", [standing]),
  ];
  const cost =
    before === after
      ? element("p", "good", [before === "" ? "" : `You would be where you are now: ${before}.`])
      : element("dl", "cost", [...row("Now", before), ...row("After the move", after)]);
  const dialog = showDialog("Move to the new version?", [
    cost,
    element("p", "dim", [
      "Your moves are played again in the new version. This session stays in the menu as it is.",
    ]),
    linesElement(account),
  ]);
  dialog.append(
    element("div", "bottom words", [
      button({ label: "Stay here", run: closeDialog }),
      button({ label: "Move", run: move }, "primary"),
    ]),
  );
}
