// Runs in the replay page, into which it is copied as it stands; hence JavaScript with JSDoc types.

/** @typedef {[text: string, tone?: string][]} Row */
/** @typedef {{ input: string, output: Row[], drawings: number[], events: Row[], changes: Row[] }} Frame */

/** Only so much scrollback is drawn, so a step costs the same in a log of any length. */
const EARLIER_TURNS = 20;
const MILLISECONDS_A_TURN = 600;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function part(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${id}`);
}

/** @type {Frame[]} */
const frames = JSON.parse(part("frames", HTMLElement).textContent);
const scrubber = part("scrubber", HTMLInputElement);
const turnField = part("turn", HTMLInputElement);
const query = part("query", HTMLInputElement);
const playButton = part("play", HTMLButtonElement);
const output = part("output", HTMLElement);
const last = frames.length - 1;

let turn = 0;
/** @type {number | undefined} */
let timer;

/**
 * Text from the log is only ever appended as text nodes.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children) made.append(child);
  return made;
}

/**
 * @param {Row[]} rows
 * @param {number[]} drawings The rows that must not wrap.
 */
function rowElements(rows, drawings = []) {
  const unwrapped = new Set(drawings);
  /** @param {Row} row */
  const spans = (row) => row.map(([text, tone = ""]) => element("span", tone, [text]));
  return rows.map((row, index) =>
    element("div", unwrapped.has(index) ? "row drawing" : "row", spans(row)),
  );
}

/**
 * @param {string} id
 * @param {Row[]} rows
 */
function fill(id, rows) {
  const shown = rowElements(rows.length > 0 ? rows : [[["None", "dim"]]]);
  part(id, HTMLElement).replaceChildren(element("div", "", shown));
}

/** @param {number} wanted */
function show(wanted) {
  turn = Math.max(Math.min(Math.trunc(wanted) || 0, last), 0);
  scrubber.value = turnField.value = String(turn);
  const turns = frames
    .slice(Math.max(turn - EARLIER_TURNS, 0), turn + 1)
    .map((frame) =>
      element("div", "turn", [
        ...rowElements([[[frame.input, "input"]]]),
        ...rowElements(frame.output, frame.drawings),
      ]),
    );
  output.replaceChildren(...turns);
  // The end of the turn, or its start if it is taller than the pane.
  output.scrollTop = turns.at(-1)?.offsetTop ?? 0;
  fill("events", frames[turn]?.events ?? []);
  fill("changes", frames[turn]?.changes ?? []);
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  playButton.textContent = "Play";
}

function playOrPause() {
  if (timer !== undefined) return pause();
  if (turn === last) show(0);
  playButton.textContent = "Pause";
  timer = setInterval(() => {
    show(turn + 1);
    if (turn >= last) pause();
  }, MILLISECONDS_A_TURN);
}

/** @param {number} wanted */
function goTo(wanted) {
  pause();
  show(wanted);
}

function findNext() {
  const wanted = query.value.toLowerCase();
  /** @param {Frame} frame */
  const matches = ({ input, output, events, changes }) =>
    [[[input]], ...output, ...events, ...changes].some((row) =>
      row
        .map(([text]) => text)
        .join("")
        .toLowerCase()
        .includes(wanted),
    );
  const later = frames.findIndex((frame, index) => index > turn && matches(frame));
  const found = later >= 0 ? later : frames.findIndex(matches);
  query.setCustomValidity(found >= 0 ? "" : "No turn has this text.");
  if (query.reportValidity()) goTo(found);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => goTo(turn - 1),
  ArrowRight: () => goTo(turn + 1),
  PageUp: () => goTo(turn - 10),
  PageDown: () => goTo(turn + 10),
  Home: () => goTo(0),
  End: () => goTo(last),
  " ": playOrPause,
  "/": () => query.select(),
};

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape" && target instanceof HTMLElement) return target.blur();
  const isTyping = target === query || target === turnField;
  const pressesButton = key === " " && target instanceof HTMLButtonElement;
  const action = KEYS[key];
  if (!action || isTyping || pressesButton || event.altKey || event.ctrlKey || event.metaKey)
    return;
  event.preventDefault();
  action();
});
part("search", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  findNext();
});
query.addEventListener("input", () => query.setCustomValidity(""));
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
turnField.addEventListener("change", () => goTo(turnField.valueAsNumber));
playButton.addEventListener("click", playOrPause);
part("back", HTMLElement).addEventListener("click", () => goTo(turn - 1));
part("forward", HTMLElement).addEventListener("click", () => goTo(turn + 1));

/** A link such as replay.html#42 opens at that turn. */
const followLink = () => goTo(Number(location.hash.slice(1)));
addEventListener("hashchange", followLink);
followLink();
