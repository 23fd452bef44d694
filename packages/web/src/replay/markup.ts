import { escapeMarkup } from "@ludolog/replay";

/** Turns a second. */
const SPEEDS = [0.5, 1, 2, 5, 10, 30, 100];

function signButton(id: string, name: string, path: string): string {
  const sign = `<svg width="16" height="16" viewBox="0 0 16 16" aria-hidden="true"><path d="${path}" fill="none" stroke="currentColor" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
  return `<button id="${id}" class="sign" type="button" aria-label="${name}" title="${name}">${sign}</button>`;
}

/** The replay page before its script fills it. */
export function replayMarkup(title: string, seed: number, last: number): string {
  const speeds = SPEEDS.map((speed) => `<option value="${speed}">${speed}/s</option>`).join("");
  return `<header>
  <div class="title"><h1>${escapeMarkup(title)}</h1><p class="dim">Replay · seed ${seed}</p></div>
  <div id="marks"></div>
  <div class="search" role="search">
    <div class="field">
      <input id="query" type="text" placeholder="Search" aria-label="Search the log" enterkeyhint="search" autocomplete="off" autocapitalize="off" spellcheck="false">
      <output id="count" class="dim"></output>
    </div>
    ${signButton("earlier", "Previous match", "m3 10 5-5 5 5")}
    ${signButton("later", "Next match", "m3 6 5 5 5-5")}
  </div>
</header>
<main>
  <section id="screen" class="card pane" aria-label="Screen" tabindex="0" hidden></section>
  <section id="output" class="card pane" aria-label="Output" tabindex="0"></section>
  <section id="inside" class="card pane" aria-label="Events and state changes" tabindex="0">
    <h2>Events</h2><div id="events"></div>
    <h2>State changes</h2><div id="changes"></div>
  </section>
  <p id="spoken" class="unseen" aria-live="polite"></p>
</main>
<footer>
  <div class="timeline">
    <div id="ticks" aria-hidden="true"></div>
    <input id="scrubber" type="range" min="0" max="${last}" value="0" aria-label="Timeline">
  </div>
  <div class="transport">
    ${signButton("back", "Previous turn", "M13 8H3m4-4L3 8l4 4")}
    <button id="play" class="primary" type="button">Play</button>
    ${signButton("forward", "Next turn", "M3 8h10M9 4l4 4-4 4")}
    <select id="speed" aria-label="Speed, in turns a second" title="Turns a second">${speeds}</select>
  </div>
  <label class="position"><span>Turn</span> <input id="turn" type="number" min="0" max="${last}" value="0" style="--digits: ${String(last).length}"> <span class="dim">of ${last}</span></label>
  <p class="keys dim"><kbd>←</kbd> <kbd>→</kbd> step · <kbd>Space</kbd> play · <kbd>−</kbd> <kbd>+</kbd> speed · <kbd>/</kbd> search · <kbd>m</kbd> next mark</p>
</footer>`;
}
