/** Wearing, eating and drinking. */

import { ALWAYS, type Condition, carrying, isIn, not } from "../../model/condition.ts";
import { type Id, NOWHERE, PLAYER } from "../../model/ids.ts";
import { isWorn, placeOf } from "../../model/state.ts";
import { isPortable, keeperOf, seatsOf } from "../../model/whereabouts.ts";
import { thingOf } from "../../model/world.ts";
import { ROLES } from "../../nouns/roles.ts";
import { forEachThing, gesturing } from "../readings.ts";
import { type ActionVerb, ANY_TAIL, type Verb } from "../verb.ts";
import { take } from "./handling.ts";

const wearing = (thing: Id): Condition => ({ type: "wearing", thing });

export const wear: ActionVerb = {
  wordings: [["wear|don THING", "put|try|slip on THING", "try THING on"]],
  mainName: "wear THING",
  isMove: true,
  read: (clause) =>
    forEachThing(clause, [ROLES.wearable, ROLES.inHand], (thing) => ({ verb: wear, thing })),
  preparation: (now, { thing }) =>
    thingOf(now.world, thing).clothing && placeOf(now, thing) !== PLAYER
      ? { verb: take, thing }
      : undefined,
  perform(draft, { thing }) {
    if (!thingOf(draft.world, thing).clothing) return draft.refuse("notWearable", thing);
    if (isWorn(draft, thing)) return draft.refuse("alreadyWorn", thing);
    if (placeOf(draft, thing) !== PLAYER) return draft.refuse("notHeld", thing);
    return draft.tell({ type: "Dressed", thing, worn: true });
  },
  changes: (_, { id: thing, clothing }) =>
    clothing
      ? [{ action: { verb: wear, thing }, needs: carrying(thing), aim: wearing(thing) }]
      : [],
};

export const remove: ActionVerb = {
  wordings: [["remove|doff THING", "take off THING", "take THING off"]],
  mainName: "remove THING",
  isMove: true,
  read(clause) {
    const { now, scope } = clause.nouns;
    const isAnyWorn = scope.some(({ id }) => isWorn(now, id));
    // To remove what isn't in hand is to take it.
    return forEachThing(
      clause,
      [isAnyWorn ? ROLES.worn : ROLES.takeable, ROLES.takeable],
      (thing) => ({
        verb: placeOf(now, thing) === PLAYER ? remove : take,
        thing,
      }),
    );
  },
  perform(draft, { thing }) {
    if (!isWorn(draft, thing)) return draft.refuse("notWorn", thing);
    return draft.tell({ type: "Dressed", thing, worn: false });
  },
  changes: (_, { id: thing, clothing }) =>
    clothing ? [{ action: { verb: remove, thing }, needs: ALWAYS, aim: not(wearing(thing)) }] : [],
};

function consuming(how: "eat" | "drink", ...wordings: Verb["wordings"]): ActionVerb {
  const field = how === "eat" ? "edible" : "drinkable";
  const declining: ActionVerb = { ...gesturing(how), mainName: `${how} THING`, isDeclined: true };
  const verb: ActionVerb = {
    wordings,
    allows: ANY_TAIL,
    mainName: `${how} THING`,
    isMove: true,
    read(clause) {
      const { now, scope } = clause.nouns;
      const suits = ROLES[field];
      const role = scope.some(({ id }) => suits(now, id)) ? suits : ROLES.any;
      return forEachThing(clause, [role], (thing) => ({
        verb: suits(now, thing) ? verb : declining,
        thing,
      }));
    },
    perform(draft, { thing }) {
      const monster = keeperOf(draft, thing);
      if (monster !== undefined) return draft.refuse("heldByMonster", thing, monster);
      // What is fixed, such as a spring, never runs out.
      const usedUp = isPortable(draft, thing);
      if (usedUp && seatsOf(draft).includes(thing)) return draft.refuse("occupied", thing);
      return draft.tell({ type: "Consumed", thing, how, usedUp });
    },
    changes: (_, thing) =>
      thing[field] && thing.portable
        ? [{ action: { verb, thing: thing.id }, needs: ALWAYS, aim: isIn(thing.id, NOWHERE) }]
        : [],
  };
  return verb;
}

export const eat = consuming("eat", ["eat|devour|munch|gobble|scoff|ingest [up] THING"]);

export const drink = consuming("drink", [
  "drink|sip|gulp|quaff|swig|imbibe|guzzle|chug|slurp [from|up|down] THING",
]);

export const swallow: Verb = {
  wordings: [
    ["=eat THING", "swallow|consume THING"],
    ["=drink THING", "swallow|consume THING"],
  ],
  allows: ANY_TAIL,
  read(clause) {
    const drunk = drink.read({ ...clause, nouns: clause.nouns.afresh() });
    return drunk.isOk() && drunk.value.actions[0]?.verb === drink ? drunk : eat.read(clause);
  },
};

export const taste = gesturing("eat", ["taste|lick|sample THING"], ["chew|nibble|gnaw THING"]);
