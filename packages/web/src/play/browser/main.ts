/** The script of a published page. `publish` adds the games, and the call of `start`. */

import type { Game } from "@ludolog/core";
import { element, pageData } from "../../page/dom.ts";
import type { PlayData } from "../publication.ts";
import { browserRecords } from "./layers/records.ts";
import { Notices } from "./notices.ts";
import { offeredGames, type Site } from "./site.ts";
import type { StorageFault } from "./storage/database.ts";
import { Sessions } from "./storage/sessions.ts";
import { Work } from "./storage/work.ts";
import { Tab } from "./tab.ts";
import { restoreTextSize } from "./text-size.ts";

const STORAGE_FAULTS: Readonly<Record<StorageFault, string>> = {
  blocked: "Storage is blocked here, so your game isn't saved.",
  full: "Storage is full, so your game is no longer saved.",
};

export function start(bundled: readonly Game[]): void {
  const site = siteOf(pageData<PlayData>(), bundled);
  const root = element("div", "app", [site.notices.element]);
  document.body.prepend(root);
  const tab = new Tab(site, root);
  addEventListener("popstate", () => tab.followAddress());
  takeDroppedFiles((file) => tab.openFile(file));
  stayAboveKeyboard(root);
  restoreTextSize();
  tab.open();
}

function siteOf(data: PlayData, bundled: readonly Game[]): Site {
  const notices = new Notices();
  let trouble: StorageFault | undefined;
  const isSaving = (): boolean => trouble === undefined;
  const games = offeredGames(data, bundled, isSaving);
  const work = new Work(data, games, (latest) => {
    // Every turn tries again, but the player is told once.
    if (trouble !== undefined) return;
    trouble = latest;
    notices.show("storage", {
      tone: "bad",
      text: `${STORAGE_FAULTS[latest]} Download the log before you go.`,
    });
  });
  const { database } = work;
  const ownSessions = new Set<string>();
  const store = { database, ownSessions, onStoredWhole: () => void work.list() };
  const records = browserRecords(database, ownSessions);
  const sessions = new Sessions(store, async () => {
    if (!(await records.storeUnstored())) return;
    trouble = undefined;
    notices.clear("storage");
  });
  return { data, games, work, sessions, records, notices, isSaving };
}

function takeDroppedFiles(open: (file: File) => void): void {
  addEventListener("dragover", (drag) => {
    if (drag.dataTransfer?.types.includes("Files")) drag.preventDefault();
  });
  addEventListener("drop", (drop) => {
    const [file] = drop.dataTransfer?.files ?? [];
    if (file === undefined) return;
    drop.preventDefault();
    open(file);
  });
}

/** An iPhone's keyboard covers the page without making it smaller. */
function stayAboveKeyboard(root: HTMLElement): void {
  const viewport = visualViewport;
  const fit = (): void => {
    const isCovered =
      viewport !== null && viewport.scale === 1 && viewport.height < innerHeight - 1;
    root.style.height = isCovered ? `${viewport.height}px` : "";
    root.style.top = isCovered ? `${viewport.offsetTop}px` : "";
  };
  viewport?.addEventListener("resize", fit);
  viewport?.addEventListener("scroll", fit);
}
