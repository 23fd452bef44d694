/** The replay page's script. */
import { pageData } from "../../page/dom.ts";
import type { Recording } from "../recording.ts";
import { keepAddress } from "./address.ts";
import { bindKeys } from "./keys.ts";
import { showMarks } from "./marks.ts";
import { Panes } from "./panes.ts";
import { Playhead } from "./playhead.ts";
import { connectSearch } from "./search.ts";
import { connectTransport } from "./transport.ts";

/** Turns a second. A key in a full-screen game takes less watching than a reply takes reading. */
const SPEED = { lines: 2, fullScreen: 10 };
const SIDEWAYS_PIXELS = 160;

const recording = pageData<Recording>();
const isFullScreen = recording.screens.length > 0;
document.body.classList.toggle("full-screen", isFullScreen);

const last = Math.max(recording.turns.length - 1, 0);
const playhead = new Playhead(last, isFullScreen ? SPEED.fullScreen : SPEED.lines);
const { changeSpeed } = connectTransport(playhead);
const { goToMark } = showMarks(recording.marks, playhead);
// After the marks, whose buttons take room from the screen.
const panes = new Panes(recording);
const search = connectSearch(recording, playhead, panes);
playhead.onChange(() => panes.show(playhead.turn, !playhead.isPlaying));

bindKeys({
  ArrowLeft: () => playhead.step(-1),
  ArrowRight: () => playhead.step(1),
  PageUp: () => playhead.step(-10),
  PageDown: () => playhead.step(10),
  Home: () => playhead.goTo(0),
  End: () => playhead.goTo(last),
  " ": () => playhead.playOrPause(),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "/": () => search.open(),
  n: () => search.goToMatch(1),
  N: () => search.goToMatch(-1),
  m: () => goToMark(1),
  M: () => goToMark(-1),
  "<": () => panes.scrollSideways(-SIDEWAYS_PIXELS),
  ">": () => panes.scrollSideways(SIDEWAYS_PIXELS),
});
keepAddress(playhead);
