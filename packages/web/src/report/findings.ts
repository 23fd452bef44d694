/** The lists of what happened: notes, crashes, lines that weren't understood, and the like. */
import {
  type Coverage,
  type Crash,
  type Exchange,
  type FailedLine,
  type FailureKind,
  type Finding,
  type Note,
  type Report,
  type Scene,
  type Winnability,
  wording,
} from "@ludolog/replay/report";
import { folded, share } from "./charts.ts";
import { type Content, type Markup, markup } from "./markup.ts";

export const nothing = (text: string): Markup => markup`<p class="dim">${text}</p>`;

const command = (text: string | null): Content =>
  text !== null && markup`<code class="command">${text}</code>`;

function exchange({ input, reply }: Exchange): Markup {
  return markup`${input !== null && markup`<p class="typed">&gt; ${input}</p>`}${reply.map((line) => markup`<p>${line}</p>`)}`;
}

export function rankedList({ findings, todaysFile }: Report): Content {
  const scene = ({ spot, exchanges }: Scene): Markup =>
    markup`<li><p class="dim">${wording.spotName(spot)}</p><div class="scene">${exchanges.map(exchange)}</div>${command(spot.show)}</li>`;
  const item = (finding: Finding): Markup => {
    const { summary, sessions, today, scenes } = finding;
    const inputs = wording.inputList(finding);
    return markup`<li><details><summary><span class="heading">${summary}</span> <span class="dim">${wording.often({ sessions, times: 0 })}${wording.standing(today, todaysFile)}</span></summary>${inputs !== undefined && nothing(inputs)}<ul class="entries">${scenes.map(scene)}</ul></details></li>`;
  };
  return folded(findings, (some) => markup`<ul class="entries ranked">${some.map(item)}</ul>`);
}

export function noteList(notes: readonly Note[]): Content {
  const item = ({ text, place, spot, before, after }: Note): Markup =>
    markup`<li><blockquote>${text}</blockquote><details><summary>${place !== null && `${place} · `}${wording.spotName(spot)}</summary><div class="scene">${before.map(exchange)}<p><mark>The note was left here.</mark></p>${after.map(exchange)}</div>${command(spot.show)}</details></li>`;
  return folded(notes, (some) => markup`<ul class="entries">${some.map(item)}</ul>`, 50);
}

export function crashList(crashes: readonly Crash[]): Content {
  const item = (crash: Crash): Markup =>
    markup`<li><p class="bad heading">${crash.message}</p><p class="dim">${wording.often(crash)}${crash.input !== null && `, as after "${crash.input}"`}</p>${command(crash.example.show)}${command(crash.shrink)}</li>`;
  return folded(crashes, (some) => markup`<ul class="entries">${some.map(item)}</ul>`);
}

function phraseBars(phrases: readonly FailedLine[], longest: number): Content {
  const item = (phrase: FailedLine): Markup =>
    markup`<li style="${share(phrase.sessions, longest)}"><span class="typed">${phrase.input}</span><span class="figure">${wording.often(phrase)}</span><span class="bar"></span><small>${[wording.placeList(phrase.places), wording.oldReply(phrase)].filter(Boolean).join(" · ")}</small></li>`;
  return folded(phrases, (some) => markup`<ul class="bars">${some.map(item)}</ul>`);
}

export function misunderstoodList({ misunderstood: all, todaysFile }: Report): Content {
  if (all === null) return nothing(wording.NO_SURVEY);
  if (all.length === 0) return nothing("Every line was understood.");
  return failureList("misunderstood", all, todaysFile);
}

export function failureList(
  failure: FailureKind,
  all: readonly FailedLine[],
  todaysFile: string | null,
): Content {
  const longest = all[0]?.sessions ?? 0;
  if (todaysFile === null) return phraseBars(all, longest);
  return Object.entries(wording.RETRIED[failure]).map(([verdict, name]) => {
    const some = all.filter(({ today }) => today === verdict);
    return (
      some.length > 0 &&
      markup`<div class="${verdict}"><h3>${name} <small>${todaysFile}</small></h3>${phraseBars(some, longest)}</div>`
    );
  });
}

export function coverageList(coverage: readonly Coverage[]): Markup {
  const item = (each: Coverage): Markup => {
    const { kind, parts } = each;
    const unmet = wording.unmetIn(each);
    const met = parts.filter(({ sessions }) => sessions > 0);
    const chips = (names: readonly string[]): Markup =>
      markup`<ul class="chips">${names.map((name) => markup`<li>${name}</li>`)}</ul>`;
    return markup`<li><div class="meter" style="${share(met.length, parts.length)}"><h3>${kind}</h3><span class="figure">${met.length} of ${parts.length} met</span><span class="bar"></span></div>${unmet.length > 0 && folded(unmet, chips, unmet.some((name) => name.length > 40) ? 6 : 20)}${
      met.length > 0 &&
      markup`<details class="met"><summary>How many players met ${unmet.length > 0 ? "the rest" : "each"}</summary>${chips(met.map(({ name, sessions }) => `${name} · ${sessions}`))}</details>`
    }</li>`;
  };
  return markup`<ul class="coverage">${coverage.map(item)}</ul>`;
}

export function deadEndList(winnability: Winnability, todaysFile: string | null): Markup {
  const item = (deadEnd: Winnability["deadEnds"][number]): Markup =>
    markup`<li><p><span class="heading">${wording.deadEndName(deadEnd)}</span> <span class="dim">${wording.often({ sessions: deadEnd.sessions, times: 0 })}${wording.standing(deadEnd.today, todaysFile)}</span></p>${command(deadEnd.example.show)}</li>`;
  const list = (some: Winnability["deadEnds"]): Content =>
    some.length > 0 && markup`<ul class="entries">${some.map(item)}</ul>`;
  return markup`${nothing(wording.solverSummary(winnability))}${folded(winnability.deadEnds, list)}`;
}
