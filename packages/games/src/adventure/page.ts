import type { Display, Page, Setup, Verdict } from "@ludolog/core";
import { capital } from "@ludolog/core";
import { buttons, phrases, unstressed } from "./buttons.ts";
import { view } from "./messages/view.ts";
import { Voice } from "./messages/voice.ts";
import type { AdventureEvent } from "./model/events.ts";
import { isDark, seesRoom } from "./model/holds.ts";
import type { AdventureState, Situation } from "./model/state.ts";
import type { Ending } from "./model/values.ts";
import { enclosureOf, roomHere } from "./model/whereabouts.ts";
import type { World } from "./model/world.ts";

/** In place of the catalogue's, which speak of a terminal or leave a player with no way on. */
const MESSAGES: ReadonlyMap<string, string> = new Map([
  [
    "restore",
    'This page keeps your place after every move. To go back, use Undo, or Look back in the menu. Open log takes a file that "save" gave you.',
  ],
  ["gameOver", 'The game is over. Undo or Restart, or give Open log a file from "save".'],
]);

function display(state: AdventureState, { content: world }: Setup<World, unknown>): Display {
  const now = { world, state };
  const voice = new Voice(now);
  const { score, moves, ending } = state;
  const most = world.mostPoints;
  const points =
    most > 0 ? [{ name: "Score", value: `${score}/${most}`, tone: "accent" } as const] : [];
  return {
    title: world.title,
    place: unstressed(placeName(now, voice)),
    image: seesRoom(now) ? roomHere(now).picture : undefined,
    scores: [...points, { name: "Moves", value: moves }],
    verdict: ending && verdictOn(ending, voice),
  };
}

function verdictOn(ending: Ending, voice: Voice): Verdict {
  // The author may have silenced the message.
  const text = unstressed(voice.say(ending === "win" ? "won" : "lost")) || "The end";
  return { text, tone: ending === "win" ? "good" : "bad" };
}

function placeName(now: Situation, voice: Voice): string {
  const room = roomHere(now);
  const enclosure = enclosureOf(now);
  if (enclosure !== undefined) return capital(voice.thing(enclosure).bare);
  return isDark(now) ? voice.say("darkName") : voice.texts.wording(room.heading) || room.name;
}

export const page: Page<AdventureState, World, unknown, AdventureEvent> = {
  icon: [
    { path: "M12 2.5a9.5 9.5 0 1 0 .01 0", fill: "#fbf3dc", stroke: "#c8901a" },
    { path: "m16.8 7.2-3.2 6.4-3.2-3.2z", fill: "#dd5a48" },
    { path: "m7.2 16.8 3.2-6.4 3.2 3.2z", fill: "#4b6478" },
    { path: "M12 4.5v1M12 18.5v1M4.5 12h1M18.5 12h1", stroke: "#b39b62", width: 0.8 },
  ],
  buttons,
  phrases,
  display,
  images: ({ content: { cover, rooms } }) => ({
    cover,
    others: [...rooms.values()].flatMap(({ picture }) => picture ?? []),
  }),
  help: () => [
    'Type what you want to do, such as "go north" or "examine the lamp". Or tap an exit, or a thing that is underlined.',
    "You can look, examine, read, look in, take, drop, put in, put on, open, close, lock, unlock, light, put out, wear, remove, eat, drink, get in, get out, give, attack, talk to, ask about and wait. A story may know other verbs too.",
    '"go to" walks to any room that you have seen, and "again" repeats a command. One that is refused or not understood takes no time.',
    'Hint gives the next step. "restart" begins again, and "save" gives you a file that starts where you are, which Open log takes.',
  ],
  view(events, state, { content: world }) {
    if (!events.some((event) => event.type === "Refused" && MESSAGES.has(event.reason)))
      return undefined;
    // The author's own messages come later, and so stand.
    const messages = new Map([...MESSAGES, ...world.messages]);
    return view(events, state, { content: { ...world, messages } });
  },
};
