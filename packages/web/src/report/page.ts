import { describeProblem } from "@ludolog/core";
import { type Report, wording } from "@ludolog/replay/report";
import { htmlDocument } from "../page/document.ts";
import { folded, histogram, outcomeChart, placeBars } from "./charts.ts";
import {
  coverageList,
  crashList,
  deadEndList,
  failureList,
  misunderstoodList,
  noteList,
  nothing,
  rankedList,
} from "./findings.ts";
import type { LayOut } from "./map/layout.ts";
import { type Content, type Markup, markup } from "./markup.ts";
import style from "./report-page.css?bundle";
import { visitedMap } from "./visited-map.ts";

export function reportPage(report: Report, layOut: LayOut): string {
  const body = markup`<header><h1>${report.title}</h1><p class="dim">${wording.sources(report)}.</p></header>
<main>${headlines(report)}${fixFirst(report)}${overview(report)}${findings(report)}${details(report, layOut)}</main>`;
  return htmlDocument({
    title: `${report.title} · Ludolog report`,
    style: style(),
    body: body.code,
    data: "",
    script: "",
  });
}

function card(title: string, content: Content, width: "half" | "whole" = "half"): Markup {
  return markup`<section class="card ${width}"><h2>${title}</h2>${content}</section>\n`;
}

function headlines({
  sessions,
  inputs,
  seconds,
  outcomes,
  notes,
  crashes,
  misunderstood,
  canBeWon,
}: Report): Markup {
  const won = outcomes.find(({ outcome }) => outcome === "won")?.sessions ?? 0;
  const open = misunderstood?.filter(({ today }) => today !== "understood");
  const figures: readonly (readonly [string, string | number | undefined])[] = [
    ["Sessions", sessions],
    ["Won", canBeWon ? `${Math.round((100 * won) / sessions)}%` : undefined],
    ["Median length", seconds?.most ? wording.duration(seconds.median) : `${inputs.median} inputs`],
    ["Notes", notes.length],
    ["Not understood", open?.length],
    ["Kinds of crash", crashes.length],
  ];
  return markup`<dl class="headlines whole">${figures.map(
    ([name, value]) =>
      value !== undefined && markup`<div class="card"><dt>${name}</dt><dd>${value}</dd></div>`,
  )}</dl>\n`;
}

const fixFirst = (report: Report): Content =>
  report.findings.length > 0 && card(wording.FIX_FIRST, rankedList(report), "whole");

function overview(report: Report): Content {
  const { inputs, seconds, stops } = report;
  const inMinutes = seconds !== null && (seconds.bars[0]?.to ?? 0) >= 60;
  return [
    card("How they ended", [
      outcomeChart(report),
      stops.length > 0 && markup`<h3>Where players stopped</h3>${placeBars(stops, "stops")}`,
    ]),
    card("How long they played", [
      histogram(inputs, "Sessions by the number of inputs", String),
      seconds !== null &&
        seconds.most > 0 &&
        histogram(seconds, `Sessions by ${inMinutes ? "minutes" : "seconds"} of play`, (value) =>
          String(inMinutes ? value / 60 : value),
        ),
    ]),
  ];
}

/** Two piles, since the lengths of these cards can't be foreseen. */
function findings(report: Report): Content {
  const { notes, crashes, hints, winnability, stockReplies, todaysFile } = report;
  return [
    [
      card("What wasn't understood", misunderstoodList(report)),
      stockReplies !== null &&
        stockReplies.length > 0 &&
        card(wording.IN_VAIN, failureList("stockReply", stockReplies, todaysFile)),
      card(
        "Where they asked for hints",
        hints.length > 0 ? placeBars(hints, "hints") : nothing("Nobody asked."),
      ),
    ],
    [
      crashes.length > 0 && card("Crashes", crashList(crashes)),
      winnability && card("Dead ends", deadEndList(winnability, todaysFile)),
      card("Notes", notes.length > 0 ? noteList(notes) : nothing("Nobody left one.")),
    ],
  ].map((cards) => markup`<div class="pile">${cards}</div>`);
}

function details(report: Report, layOut: LayOut): Content {
  const { map, sessionsOnFile, problems } = report;
  const coverage = wording.shownCoverage(report);
  const scope = wording.scope(report);
  const within = scope !== undefined && nothing(scope);
  return [
    map && card("Where they went", [within, visitedMap(map, sessionsOnFile, layOut)], "whole"),
    coverage.length > 0 && card("What nobody met", [within, coverageList(coverage)], "whole"),
    problems.length > 0 &&
      card(
        "Files that weren't counted in full",
        folded(
          problems,
          (some) =>
            markup`<ul class="entries">${some.map((problem) => markup`<li>${describeProblem(problem)}</li>`)}</ul>`,
        ),
        "whole",
      ),
  ];
}
