/** Picking things up and putting them down. */

import { ALWAYS, carrying, isIn, not } from "../../model/condition.ts";
import { isDark } from "../../model/holds.ts";
import { HERE, type Id, PLAYER } from "../../model/ids.ts";
import type { Situation } from "../../model/state.ts";
import {
  everythingIn,
  holdersOf,
  isShut,
  seatsOf,
  visibleIn,
  weightOf,
} from "../../model/whereabouts.ts";
import { isCompassPoint, wayOf } from "../../model/words.ts";
import { thingOf } from "../../model/world.ts";
import { ROLES } from "../../nouns/roles.ts";
import { namesFloor } from "../../nouns/surroundings.ts";
import { accepts, mayLift, mayPartWith, setDown, undressingNames } from "../letting-go.ts";
import { forEachThing, just, otherIn, refused, TAKE, THROW } from "../readings.ts";
import { type Action, type ActionVerb, type Clause, type Reading, TOOL_TAIL } from "../verb.ts";

export const take: ActionVerb = {
  wordings: [
    ["take THING", `${TAKE} [up|out|down|back|hold_of] THING`, `${TAKE} THING up|out|down|back`],
    ["carry THING", "hold [up] THING"],
    ["lift [up] THING", "lift THING up"],
    [">lift THING", "pick up THING", "pick THING up"],
    ["steal THING", "pilfer THING"],
    [
      "take THING from OTHER",
      `${TAKE}|remove [up] THING from|off|off_of|out_of OTHER`,
      `${TAKE} [up] THING [that_is|which_is] in|on OTHER`,
      "pull|lift THING out_of OTHER",
    ],
  ],
  allows: TOOL_TAIL,
  mainName: "take THING from OTHER",
  isMove: true,
  read: (clause) =>
    otherIn(namesFloor(clause.nouns, clause.other) ? { ...clause, other: [] } : clause, [
      ROLES.holder,
    ]).andThen((from) =>
      from === undefined
        ? forEachThing(clause, [ROLES.loose, ROLES.takeable], taking)
        : takingFrom(clause, from),
    ),
  perform(draft, { thing }) {
    const { points } = thingOf(draft.world, thing);
    const holders = holdersOf(draft, thing);

    if (holders[0] === PLAYER) {
      return draft.refuse(hasUnseenTwin(draft, thing) ? "unseenTwin" : "held", thing);
    }
    if (!mayLift(draft, thing)) return false;
    const { carry } = draft.world;
    if (carry !== undefined && holders.at(-1) !== PLAYER) {
      const burden = [thing, ...everythingIn(draft, thing)];
      if (weightOf(draft, burden) > carry) return draft.refuse("tooHeavy", thing);
      const load = weightOf(draft, [...burden, ...everythingIn(draft, PLAYER)]);
      if (load > carry) return draft.refuse("overloaded", thing);
    }
    draft.tell({ type: "Taken", thing });
    if (points === 0 || draft.knows(thing)) return true;
    return draft.tell({ type: "Scored", feat: thing, points });
  },
  changes(_, { id, portable, owner }) {
    const needs = owner === undefined ? ALWAYS : not(isIn(id, owner));
    return portable ? [{ action: taking(id), needs, aim: isIn(id, PLAYER) }] : [];
  },
};

const taking = (thing: Id): Action => ({ verb: take, thing });

function takingFrom(clause: Clause, from: Id): Reading {
  const { now, scope } = clause.nouns;
  if (isShut(now, from)) return just(refused("closed", from));
  const inside = scope.filter(({ id }) => holdersOf(now, id).includes(from));
  return forEachThing(clause, [ROLES.takeable], taking, inside).mapErr((unclear) =>
    unclear.type === "Misunderstood" && unclear.reason === "notHere"
      ? { ...unclear, reason: "notInside" }
      : unclear,
  );
}

/** The player who asks for a key in the dark means the one on the floor, not the one in hand. */
function hasUnseenTwin(now: Situation, thing: Id): boolean {
  const nameOf = (id: Id): string => thingOf(now.world, id).name;
  return isDark(now) && visibleIn(now, now.state.room).some((id) => nameOf(id) === nameOf(thing));
}

export const drop: ActionVerb = {
  wordings: [
    [
      "drop|discard|dump THING",
      "put|set|lay down THING",
      "put|set|lay THING down",
      "leave THING behind|here",
      "let go of THING",
      "get rid of THING",
    ],
    ["throw THING", `${THROW} [away] THING`, `${THROW} THING away|down`],
    ["~pull THING", "throw THING"],
    ["~flip THING", "throw THING"],
    "release THING",
  ],
  // What is thrown in some direction lands here all the same.
  allows: (tail) => isCompassPoint(wayOf(tail.join(" "))),
  mainName: "drop THING",
  otherNames(now, action) {
    const container = containerAround(now);
    const putting = container ? [["put", { thing: action.thing }, "in", { thing: container }]] : [];
    return [...undressingNames(now, action), ...putting];
  },
  isMove: true,
  read: (clause) =>
    forEachThing(clause, [ROLES.unworn, ROLES.carried], (thing) => ({ verb: drop, thing })),
  perform(draft, { thing }) {
    const container = containerAround(draft);
    if (!mayPartWith(draft, thing) || (container && !accepts(draft, container, thing)))
      return false;
    return setDown(draft, thing, container ?? draft.state.room);
  },
  changes: (_, { id: thing, portable }) =>
    portable
      ? [{ action: { verb: drop, thing }, needs: carrying(thing), aim: isIn(thing, HERE) }]
      : [],
};

/** What is dropped in a boat stays in it, but what is dropped from a stool falls to the floor. */
const containerAround = (now: Situation): Id | undefined =>
  seatsOf(now).find((id) => {
    const { holds, isEnterable } = thingOf(now.world, id);
    return holds === "in" && isEnterable;
  });
