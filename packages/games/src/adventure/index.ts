import type { Game } from "@ludolog/core";
import { eventValues } from "./event-values.ts";
import { invariants } from "./invariants.ts";
import { inputFor } from "./language/shortcuts.ts";
import { closing, history, prompt, recap, view } from "./messages/view.ts";
import { AdventureEvent } from "./model/events.ts";
import { evolve } from "./model/evolve.ts";
import { type AdventureOptions, options } from "./model/options.ts";
import { type AdventureState, carriedOver, initial } from "./model/state.ts";
import type { World } from "./model/world.ts";
import { page } from "./page.ts";
import { records } from "./records.ts";
import { hint, isProvedLost } from "./solver/hint.ts";
import { suggest } from "./suggest.ts";
import { survey } from "./survey/survey.ts";
import { advise } from "./turn/advice.ts";
import { decide, start, tick } from "./turn/decide.ts";
import { withMessagesChosen } from "./turn/own-messages.ts";
import { savedWorld } from "./world-file/save.ts";
import { worldFile } from "./world-file/world-file.ts";

/** A free rule takes no time, but undo must still be able to take back what it changed. */
const UNDOABLE: ReadonlySet<string> = new Set<AdventureEvent["type"]>([
  "TimePassed",
  "VariableSet",
  "Moved",
  "OpeningSet",
  "Transported",
  "PlayerMoved",
  "MenuShown",
  "Scored",
  "Restarted",
]);

const adventure: Game<AdventureState, AdventureEvent, World, AdventureOptions> = {
  about: {
    name: "adventure",
    title: "Adventure",
    summary: "Explore a world and solve its puzzles in plain English",
    rules: 4,
    help: [
      'Type what you want to do in plain English, such as "go north", "pick up the lamp", "unlock the door with the iron key" or "take all except the hat then go south".',
      "Move with n, s, e, w, ne, nw, se, sw, u, d, in, out, enter, back and flee. Look about with look (l), examine (x), read, look in, look through, exits, inventory (i) and score.",
      "You can also take, drop, put in, put on, open, close, lock, unlock, light, put out, wear, remove, eat, drink, get in, get on, get out, give, attack, talk to, ask about, list topics, wait (z) and do it again (g).",
      '"go to" walks to any room that you have seen. verbose, brief and normal set how much is said of it. restart begins again, and a line that starts with * is a note for the author.',
      "A command that is refused or not understood takes no time. ? gives the next step towards winning, and $ saves a world file that starts where you are.",
    ],
  },
  options,
  file: worldFile,
  events: AdventureEvent,
  initial,
  start: (state, context) => withMessagesChosen(start(state, context), state, context),
  phase: ({ recorded }) => (recorded ? "ended" : "playing"),
  interpret: (line, _, { content }) => [inputFor(content, line)],
  decide: (line, state, context) =>
    withMessagesChosen(decide(line, state, context), state, context),
  cheat(state, context) {
    const solver = {
      hint: () => hint(state, context),
      isProvedLost: () => isProvedLost(state, context),
    };
    return withMessagesChosen(advise(state, context, solver), state, context);
  },
  evolve,
  view,
  prompt,
  history,
  report: (state, { content }) => savedWorld({ world: content, state }),
  recap,
  closing,
  undo: {
    isMove: ({ type }) => UNDOABLE.has(type) || type === "Ended",
    wasMove: ({ type }, rules) => (rules === 1 ? type === "TimePassed" : UNDOABLE.has(type)),
    keep: carriedOver,
  },
  page,
  clock: {
    seconds: ({ realtime }) => realtime,
    decide: (state, context) => withMessagesChosen(tick(state, context), state, context),
  },
  records,
  suggest,
  eventValues: (type, field, { content }) => eventValues(type, field, content),
  invariants,
  survey,
};

export default adventure;
