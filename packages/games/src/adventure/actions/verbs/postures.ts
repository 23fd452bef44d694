/** Sitting, standing and lying, on something or just where one is. */

import { ok } from "neverthrow";
import type { Posture } from "../../model/events.ts";
import { isLink, wordSet } from "../../model/words.ts";
import { gesturing, refusing } from "../readings.ts";
import { seatNamed } from "../seats.ts";
import type { ActionVerb, Verb } from "../verb.ts";
import { getIn, getOut } from "./entering.ts";
import { play, touch } from "./gestures.ts";

/** To sit at a table, or lie under a bed, is not to get on it. */
const ONTO_OR_INTO = wordSet("on onto upon in into inside down up to");

/** Where there is nothing to get in or on, it is a mere gesture. */
function posing(posture: Posture, ...wordings: Verb["wordings"]): ActionVerb {
  return {
    ...gesturing("touch", ...wordings),
    read(clause) {
      const isOnIt = clause.words.every((word) => !isLink(word) || ONTO_OR_INTO.has(word));
      const seat = isOnIt ? seatNamed(clause) : undefined;
      if (seat !== undefined)
        return ok({ actions: [{ verb: getIn, thing: seat, posture }], things: [seat] });
      return (clause.thing.length > 0 ? touch : play).read(clause);
    },
  };
}

export const sit = posing(
  "sit",
  [
    "sit THING",
    "sit|perch [down] [myself] THING",
    "take_a_seat|have_a_seat|seat_myself on|in|at THING",
  ],
  ["sit [down]", "take|have a seat"],
);
export const standOn = posing("stand", ["stand [up] THING"]);
export const lie = posing("lie", ["lie|recline [down] THING"], "lie down");

/** Getting up is getting off. */
const rising = (verb: ActionVerb): ActionVerb => ({
  ...verb,
  read: (clause) => (clause.nouns.now.state.within ? getOut : verb).read(clause),
});

export const stand = rising(gesturing("play", "stand"));
export const standUp = rising(refusing("stand", ["stand|get|sit up", "arise"]));
