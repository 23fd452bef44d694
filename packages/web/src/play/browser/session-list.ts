import { element } from "../../page/dom.ts";
import { button, signButton, withAttributes } from "./controls.ts";
import { downloadLog } from "./download.ts";
import { hasOfferedFile } from "./offers.ts";
import type { Navigation, Site } from "./site.ts";
import type { Summary } from "./storage/database.ts";

let dates: Intl.DateTimeFormat | undefined;

export function dateOf({ playedAt }: Summary): string {
  // Making one is too slow for the page's start, or for every row.
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(playedAt);
}

/** What sets a session apart from one that simply began on this page. */
async function tagsOf({ data, games, sessions }: Site, summary: Summary): Promise<string[]> {
  const { id, beganHere, forkedAt, isFromSave, isFinished } = summary;
  const game = games.find(({ about }) => about.name === summary.game);
  const header = beganHere ? await sessions.headerOf(id) : undefined;
  return [
    ...(game && header && !hasOfferedFile(data, game, header) ? ["old version"] : []),
    ...(beganHere ? [] : [isFromSave ? "from a save" : "from a log"]),
    ...(forkedAt === undefined ? [] : [`fork at turn ${forkedAt}`]),
    ...(isFinished ? ["finished"] : []),
  ];
}

export async function sessionList(
  site: Site,
  navigation: Navigation,
  sessions: readonly Summary[],
  showing?: string,
): Promise<HTMLElement> {
  const heading = withAttributes(element("h2", "", ["Sessions"]), { tabindex: -1 });

  const row = async (summary: Summary): Promise<HTMLElement> => {
    const { id, title, seed, lastTurn, isFinished, standing = "" } = summary;
    const tags = [...(id === showing ? ["now"] : []), ...(await tagsOf(site, summary))];
    const named = (made: HTMLElement): HTMLElement =>
      withAttributes(made, {
        "aria-label": `${made.textContent}: ${title}, seed ${seed}, turn ${lastTurn}`,
      });

    const download = async (): Promise<void> => {
      const text = await site.sessions.textOf(id);
      if (text !== undefined) downloadLog(summary, text);
    };
    const remove = async (): Promise<void> => {
      await navigation.delete(id);
      item.remove();
      heading.focus();
    };
    // Not `confirm`, which a sandboxed frame may not use.
    const askFirst = (): void => {
      const keep = button({
        label: "Keep",
        run: () => {
          actions.replaceChildren(...usual);
          usual.at(-1)?.focus();
        },
      });
      actions.replaceChildren(button({ label: "Delete for good", run: remove }, "bad"), keep);
      keep.focus();
    };
    const usual = [
      ...(id === showing
        ? []
        : [button({ label: isFinished ? "See" : "Resume", run: () => navigation.resume(id) })]),
      signButton("download", { label: "Download", run: download }),
      signButton("delete", { label: "Delete", run: askFirst }),
    ].map(named);
    const actions = element("div", "actions", usual);
    const item = element("li", "", [
      element("div", "about", [
        element("b", "", [title, ...tags.flatMap((tag) => [" ", element("span", "tag", [tag])])]),
        element("span", "", [standing]),
        element("span", "dim", [`${dateOf(summary)} · seed ${seed} · turn ${lastTurn}`]),
      ]),
      actions,
    ]);
    return item;
  };
  return element("section", "", [
    heading,
    element("ul", "sessions", await Promise.all(sessions.map(row))),
  ]);
}
