/** Sitting, standing and lying, on something or just where one is. */

import { err, ok } from "neverthrow";
import type { Posture } from "../../model/events.ts";
import { isLink, wordSet } from "../../model/words.ts";
import { ROLES } from "../../nouns/roles.ts";
import { gesturing, refusing } from "../readings.ts";
import { seatNamed } from "../seats.ts";
import type { ActionVerb, Verb } from "../verb.ts";
import { getIn, getOut } from "./entering.ts";
import { play, touch } from "./gestures.ts";

/** To sit at a table, or lie under a bed, is not to get on it. */
const ONTO_OR_INTO = wordSet("on onto upon in into inside down up");

/** Nothing remembers a posture, so to change it is a gesture. */
const shifting = (posture: Posture): ActionVerb => ({
  ...gesturing("touch"),
  perform: (draft, { thing }) => draft.tell({ type: "Entered", thing, posture }),
});

/** Where there is nothing to get in or on, it is a mere gesture. */
function posing(posture: Posture, ...wordings: Verb["wordings"]): ActionVerb {
  return {
    ...gesturing("touch", ...wordings),
    read(clause) {
      const { now, scope } = clause.nouns;
      const { within } = now.state;
      const isBare = clause.thing.length === 0;
      const isOnIt = clause.words.every((word) => !isLink(word) || ONTO_OR_INTO.has(word));
      const thing = isOnIt ? (isBare && within) || seatNamed(clause) : undefined;
      if (thing !== undefined) {
        const verb = thing === within ? shifting(posture) : getIn;
        return ok({ actions: [{ verb, thing, posture }], things: [thing] });
      }
      if (isBare && scope.some(({ id }) => ROLES.enterable(now, id)))
        return err({ type: "What", link: "on" });
      return (isBare ? play : touch).read(clause);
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
export const lie = posing(
  "lie",
  ["lie|recline [down] THING"],
  ["sleep|nap|doze THING"],
  "lie down",
);

/** Getting up is getting off. */
const rising = (verb: ActionVerb): ActionVerb => ({
  ...verb,
  read(clause) {
    if (clause.nouns.now.state.within === undefined) return verb.read(clause);
    return (clause.words[0] === "sit" ? sit : getOut).read(clause);
  },
});

export const stand = rising(gesturing("play", "stand"));
export const standUp = rising(refusing("stand", ["stand|get|sit up", "arise"]));
