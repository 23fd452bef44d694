/** Charts made of lists and tables, so that they fit any width and read aloud as their figures. */
import { counted } from "@ludolog/core";
import { type PlaceCount, type Report, type Spread, wording } from "@ludolog/replay/report";
import { type Content, type Markup, markup } from "./markup.ts";

export const share = (part: number, whole: number): string =>
  `--share:${(part / Math.max(whole, 1)).toFixed(3)}`;

const MOST_SHOWN = 10;

/** Shows the first items of a long list, and folds the rest away. */
export function folded<Item>(
  items: readonly Item[],
  show: (items: readonly Item[]) => Content,
  most = MOST_SHOWN,
): Content {
  if (items.length <= most + 2) return show(items);
  const rest = items.slice(most);
  return markup`${show(items.slice(0, most))}<details><summary>${rest.length} more</summary>${show(rest)}</details>`;
}

export function histogram(
  { bars }: Spread,
  caption: string,
  say: (value: number) => string,
): Markup {
  const tallest = Math.max(...bars.map(({ sessions }) => sessions));
  const width = bars[0]?.to ?? 0;
  const columns = bars.map(
    ({ from, to, sessions }) =>
      markup`<li style="${share(sessions, tallest)}"><span class="tick">${say(from)}${to - from > width && "+"}<span class="unseen"> to under ${say(to)}:</span></span><span class="column"></span><span class="figure">${sessions > 0 ? sessions : markup`<span class="unseen">0</span>`}</span></li>`,
  );
  return markup`<figure><figcaption>${caption}</figcaption><ol class="histogram">${columns}</ol></figure>`;
}

export function placeBars(counts: readonly PlaceCount[], tone: string): Content {
  const longest = counts[0]?.sessions ?? 0;
  const bar = ({ place, sessions, times }: PlaceCount): Markup =>
    markup`<li style="${share(sessions, longest)}"><span>${place ?? "Anywhere"}</span><span class="figure">${sessions}${times > sessions && markup` <small>(${times} times)</small>`}</span><span class="bar"></span></li>`;
  return folded(counts, (some) => markup`<ul class="bars ${tone}">${some.map(bar)}</ul>`, 6);
}

export function outcomeChart({ outcomes, sessions: all }: Report): Markup {
  const slices = outcomes.map(
    ({ outcome, sessions }) => markup`<span class="${outcome}" style="flex:${sessions}"></span>`,
  );
  const key = outcomes.map(
    ({ outcome, sessions }) =>
      markup`<li><span class="swatch ${outcome}"></span><span>${counted(sessions, "session")} ${wording.OUTCOMES[outcome]}</span><span class="figure">${Math.round((100 * sessions) / all)}%</span></li>`,
  );
  return markup`<div class="stack">${slices}</div><ul class="key">${key}</ul>`;
}
