/** Putting things in and on others. */

import { carrying, isIn } from "../../model/condition.ts";
import { type Id, isA, PLAYER } from "../../model/ids.ts";
import type { Situation } from "../../model/state.ts";
import { heldBy, isCarried, isShut } from "../../model/whereabouts.ts";
import { thingOf } from "../../model/world.ts";
import { ROLES, type Role } from "../../nouns/roles.ts";
import { namesSelfOrBody } from "../../nouns/surroundings.ts";
import { accepts, mayPartWith, setDown, undressingNames } from "../letting-go.ts";
import {
  forEachThing,
  INTO,
  just,
  ONTO,
  otherIn,
  PUT,
  refused,
  refusing,
  THROW,
  UNDER,
  unfinished,
  withPartsAsNames,
} from "../readings.ts";
import type { Action, ActionVerb, Clause, Reading, Verb } from "../verb.ts";
import { wear } from "./body.ts";
import { drop, take } from "./handling.ts";
import { unlock } from "./locks.ts";

const put = (link: "in" | "on", ...wordings: Verb["wordings"]): ActionVerb => {
  const verb: ActionVerb = {
    wordings,
    mainName: `put THING ${link} OTHER`,
    otherNames: undressingNames,
    isMove: true,
    read: (clause) => readPut(verb, clause),
    preparation: (now, { thing, other }) =>
      isCarried(now, thing) || thing === other ? undefined : { verb: take, thing },
    perform: (draft, { thing, other = PLAYER }) =>
      accepts(draft, other, thing) && mayPartWith(draft, thing) && setDown(draft, thing, other),
    changes: (_, { id: thing, portable }, around) =>
      (portable ? around : [])
        .filter(({ holds }) => holds === link)
        .map(({ id: other }) => ({
          action: { verb, thing, other },
          needs: carrying(thing),
          aim: isIn(thing, other),
        })),
  };
  return verb;
};

export const putIn = put(
  "in",
  [
    "put THING in OTHER",
    `${PUT}|drop|leave|slip|feed|tuck|post|dump [down] THING [down|back] ${INTO} OTHER`,
  ],
  ["throw THING in OTHER", `${THROW} THING [down] ${INTO} OTHER`, `${THROW} THING down OTHER`],
  [">throw THING in OTHER", `drop THING ${INTO}|down OTHER`],
  [">drop THING in OTHER", `${THROW}|drop THING ${INTO}|down OTHER`],
  ["~throw THING in OTHER", `put THING ${INTO} OTHER`],
  [">pour THING in OTHER", `dump THING ${INTO} OTHER`],
  ["~plant THING in OTHER", `put|place THING ${INTO} OTHER`],
  ["~pour THING in OTHER", `put THING ${INTO} OTHER`],
  ["~connect THING to OTHER", `put|insert THING ${INTO} OTHER`],
  ["~fill THING", `dip THING ${INTO} OTHER`],
);

export const putOn = put(
  "on",
  [
    "put THING on OTHER",
    `${PUT}|drop|leave|replace|rest|drape [up|down] THING [down|back|up] ${ONTO} OTHER`,
  ],
  ["=put THING on OTHER", "hang|suspend|drape THING from|over OTHER"],
  ["throw THING on OTHER", `${THROW} THING ${ONTO} OTHER`],
  ["~put THING in OTHER", `put THING ${ONTO} OTHER`],
  ["~pour THING on OTHER", `put THING ${ONTO} OTHER`],
  ["~cover OTHER with THING", `put THING ${ONTO} OTHER`],
);

function readPut(verb: ActionVerb, clause: Clause): Reading {
  const { nouns, other: place } = withPartsAsNames(clause, ["lock", "keyhole"]);
  const part = place.at(-1) ?? "";
  if (/^(the )?(floor|ground)$/.test(place.join(" "))) return drop.read(clause);
  if (namesSelfOrBody(nouns, place)) {
    if (/^(mouth|nose|tongue|teeth)$/.test(part)) return just(refused("yourself"));
    return (/^(hand|arm)/.test(part) ? take : wear).read({ ...clause, other: [] });
  }
  return nouns.one(place, [ROLES.holder]).andThen((holder) => {
    const isSpare: Role = (now, id) => id !== holder && ROLES.unworn(now, id);
    return forEachThing({ ...clause, nouns }, [isSpare, ROLES.carried], (thing) =>
      placing(nouns.now, thing, holder, verb),
    );
  });
}

/** It is the holder that says whether a thing goes in or on. A key put in a lock is turned. */
function placing({ world }: Situation, thing: Id, other: Id, asked = putIn): Action {
  if (isA("door", other)) return { verb: unlock, thing: other, other: thing };
  const { holds } = thingOf(world, other);
  return { verb: holds === undefined ? asked : holds === "in" ? putIn : putOn, thing, other };
}

export const putWhere: Verb = {
  wordings: [["put THING", `${PUT} THING`, "hang up THING"]],
  read: (clause) => unfinished(clause, "in"),
};

/** "Put the hat on" is complete if the hat can be worn. */
export const putOnWhat: Verb = {
  wordings: [["=wear THING", "put|slip THING on"]],
  read(clause) {
    const { world } = clause.nouns.now;
    const worn = wear.read(clause);
    const isClothing = worn.isOk() && worn.value.things.every((id) => thingOf(world, id).clothing);
    return isClothing ? worn : unfinished(clause);
  },
};

export const putBeside: ActionVerb = {
  ...refusing(
    "onlyInOrOn",
    ["put THING under OTHER", `${PUT}|drop|hide|tuck THING ${UNDER} OTHER`],
    ["put THING behind OTHER", `${PUT}|drop|hide|tuck THING behind OTHER`],
    ["put THING beside OTHER", `${PUT}|drop|hide THING beside|near|next_to|close_to|by OTHER`],
    ["put THING round OTHER", `${PUT} THING round|around OTHER`],
    `${PUT} THING over|against|across|between OTHER`,
  ),
  read: (clause) =>
    forEachThing(clause, [ROLES.inHand], () => ({ verb: putBeside, thing: PLAYER })),
};

export const empty: Verb = {
  wordings: [
    ["empty|drain [out] THING", "empty THING out", "dump out THING"],
    [">pour THING", "empty [out] THING"],
    [">pour THING in OTHER", `empty THING [out] ${INTO} OTHER`],
    [">pour THING on OTHER", `empty THING [out] ${ONTO}|over OTHER`],
  ],
  read: (clause) =>
    clause.nouns.one(clause.thing, [ROLES.holder]).andThen((from) =>
      otherIn(clause, [ROLES.holder]).map((into) => ({
        actions: emptying(clause.nouns.now, from, into),
        things: [from],
      })),
    ),
};

function emptying(now: Situation, from: Id, into: Id | undefined): Action[] {
  if (thingOf(now.world, from).holds === undefined) return [refused("pour", from)];
  if (isShut(now, from)) return [refused("closed", from)];
  const contents = heldBy(now, from);
  if (contents.length === 0) return [refused("empty", from)];
  return contents.map((thing) => (into ? placing(now, thing, into) : { verb: take, thing }));
}
