/** Getting in, on, out and off. The wordings with "go" and "climb" are in travel.ts. */

import { err, ok } from "neverthrow";
import { ALWAYS, isWithin, not } from "../../model/condition.ts";
import type { Id } from "../../model/ids.ts";
import type { Situation } from "../../model/state.ts";
import { openingOf } from "../../model/state.ts";
import { isCarried, keeperOf, seatsOf, standsHere } from "../../model/whereabouts.ts";
import { ROLES } from "../../nouns/roles.ts";
import { forEachThing, just, refused } from "../readings.ts";
import { lidAcross, namesOfSteps, seatAround, seatNamed, stepsTo, takeSteps } from "../seats.ts";
import type { Action, ActionVerb } from "../verb.ts";
import { drop } from "./handling.ts";
import { open } from "./locks.ts";

function openingLid(now: Situation, seat: Id | undefined): Action | undefined {
  const lid = lidAcross(now, stepsTo(now, seat));
  return lid && openingOf(now, lid) === "closed" ? { verb: open, thing: lid } : undefined;
}

export const getIn: ActionVerb = {
  wordings: ["board|embark", "get on|aboard"],
  mainName: "enter THING",
  otherNames: (now, { thing }) => namesOfSteps(stepsTo(now, thing)),
  isMove: true,
  read(clause) {
    const thing = seatNamed(clause);
    return thing
      ? ok({ actions: [{ verb: getIn, thing }], things: [thing] })
      : err({ type: "What" });
  },
  preparation: (now, { thing }) =>
    isCarried(now, thing) ? { verb: drop, thing } : openingLid(now, thing),
  perform(draft, { thing, posture }) {
    const keeper = keeperOf(draft, thing);
    if (keeper !== undefined) return draft.refuse("heldByMonster", thing, keeper);
    if (!standsHere(draft, thing)) return draft.refuse("notEnterable", thing);
    if (draft.state.within === thing) return draft.refuse("alreadyWithin", thing);
    return takeSteps(draft, stepsTo(draft, thing), posture);
  },
  changes: (_, { id: thing, isEnterable }) =>
    isEnterable ? [{ action: { verb: getIn, thing }, needs: ALWAYS, aim: isWithin(thing) }] : [],
};

export const getOut: ActionVerb = {
  wordings: [
    "disembark|dismount|alight",
    "jump|hop|step|climb off",
    "disembark|dismount|alight [from] THING",
  ],
  mainName: "exit THING",
  otherNames: (now, { thing }) =>
    seatsOf(now).includes(thing) ? namesOfSteps(stepsTo(now, seatAround(now, thing))) : [],
  isMove: true,
  read(clause) {
    const { within } = clause.nouns.now.state;
    if (clause.thing.length > 0) {
      return forEachThing(clause, [ROLES.enterable], (thing) => ({ verb: getOut, thing }));
    }
    return just(within ? { verb: getOut, thing: within } : refused("notWithin"));
  },
  preparation: (now, { thing }) =>
    seatsOf(now).includes(thing) ? openingLid(now, seatAround(now, thing)) : undefined,
  perform(draft, { thing }) {
    const isLeft = seatsOf(draft).includes(thing) && ROLES.enterable(draft, thing);
    if (!isLeft) return draft.refuse("notWithin", thing);
    return takeSteps(draft, stepsTo(draft, seatAround(draft, thing)));
  },
  changes: (_, { id: thing, isEnterable }) =>
    isEnterable
      ? [{ action: { verb: getOut, thing }, needs: ALWAYS, aim: not(isWithin(thing)) }]
      : [],
};
