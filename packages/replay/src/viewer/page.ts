import { type Header, type Line, rowsOf } from "@ludolog/core";
import { escapeMarkup } from "../formats/markup.ts";
import { type Frame, isDrawing } from "./frame.ts";
import script from "./page/script.js?raw";
import style from "./page/style.css?raw";

/** The page may run its own script and style, and fetch nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

/** A page that needs no other file. It holds the frames as data, and runs no code of the game's. */
export function htmlPage({ game, seed }: Header, frames: readonly Frame[]): string {
  const title = `${escapeMarkup(game)}, seed ${seed}`;
  const last = Math.max(frames.length - 1, 0);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title} · Ludolog replay</title>
<style>${style}</style>
</head>
<body>
<header>
  <h1>${title}</h1>
  <form id="search" role="search">
    <input id="query" type="search" placeholder="Search" aria-label="Search the log">
  </form>
</header>
<main>
  <section class="output"><h2>Output</h2><div id="output" class="pane" tabindex="0"></div></section>
  <section><h2>Events</h2><div id="events" class="pane" tabindex="0"></div></section>
  <section><h2>State changes</h2><div id="changes" class="pane" tabindex="0"></div></section>
</main>
<footer>
  <input id="scrubber" type="range" min="0" max="${last}" value="0" aria-label="Turn">
  <button id="back" type="button" aria-label="Previous turn">←</button>
  <button id="play" type="button">Play</button>
  <button id="forward" type="button" aria-label="Next turn">→</button>
  <label>Turn <input id="turn" type="number" min="0" max="${last}" value="0"> of ${last}</label>
  <p class="keys">← → step · Page Up, Page Down ten turns · Home, End · Space play · / search</p>
</footer>
<script id="frames" type="application/json">${dataOf(frames)}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

function dataOf(frames: readonly Frame[]): string {
  const compact = (lines: readonly Line[]): unknown =>
    rowsOf(lines).map((row) => row.map(({ text, tone }) => (tone ? [text, tone] : [text])));
  const data = frames.map(({ input, output, events, changes }) => ({
    input,
    output: compact(output),
    drawings: rowsOf(output).flatMap((row, index) => (isDrawing(row) ? [index] : [])),
    events: compact(events),
    changes: compact(changes),
  }));
  // Without a "<", no text of the log's can close the element or open a comment.
  return JSON.stringify(data).replaceAll("<", "\\u003c");
}
