import type { Erasure, Game } from "@ludolog/core";
import { printable } from "@ludolog/core";
import * as Effect from "effect/Effect";
import { linesElement } from "../../../look/lines.ts";
import { element } from "../../../page/dom.ts";
import { button } from "../controls.ts";
import type { Navigation, Site } from "../site.ts";
import { buttonRow, closeDialog, section, showDialog } from "./dialog.ts";

/** A game's statistics, and what of them the player may erase. */
export async function recordsSection(
  site: Site,
  navigation: Navigation,
  game: Game,
): Promise<HTMLElement[]> {
  const { records } = game;
  if (records === undefined) return [];
  const entries = await Effect.runPromise(
    Effect.orElseSucceed(site.records.entriesOf(game), () => []),
  );
  const stats = records.stats(entries, undefined);
  const erasures = (records.erasures?.(entries) ?? []).map((erasure) => ({
    label: printable(erasure.label),
    run: () => confirmErasure(site, navigation, game, erasure),
  }));
  if (stats.length + erasures.length === 0) return [];
  return [section("Records", [linesElement(stats), buttonRow(erasures)])];
}

function confirmErasure(
  site: Site,
  navigation: Navigation,
  game: Game,
  erasure: Erasure<unknown>,
): void {
  const title = printable(erasure.label);
  const erase = async (): Promise<void> => {
    const isErased = await site.records.erase(game, erasure);
    showDialog(title, [
      element("p", isErased ? "" : "bad", [
        isErased
          ? "It is erased."
          : "Storage can't be changed now, so whatever it holds is still there.",
      ]),
      button({ label: "Start a new game", run: () => navigation.startNew(game) }, "primary"),
    ]);
  };
  showDialog(title, [
    element("p", "", [printable(erasure.effect)]),
    element("p", "dim", ["Sessions are kept apart from this. Each can be deleted in the menu."]),
    element("div", "words", [
      button({ label: "Keep", run: closeDialog }),
      button({ label: "Erase", run: erase }, "bad"),
    ]),
  ]);
}
