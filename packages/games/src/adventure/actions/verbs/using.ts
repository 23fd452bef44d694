/** Verbs that leave it to the things to say what is done. */

import { exitsThrough } from "../../model/exits.ts";
import { type Id, isA, PLAYER } from "../../model/ids.ts";
import { openingOf, type Situation } from "../../model/state.ts";
import { thingOf } from "../../model/world.ts";
import type { Nouns } from "../../nouns/nouns.ts";
import { ROLES } from "../../nouns/roles.ts";
import { namesSelf } from "../../nouns/surroundings.ts";
import {
  exitSpoken,
  forEachThing,
  just,
  otherIn,
  refused,
  refusing,
  THROW,
  withPartsAsNames,
} from "../readings.ts";
import type { Action, ActionVerb, Verb } from "../verb.ts";
import { getIn } from "./entering.ts";
import { light } from "./lights.ts";
import { unlock } from "./locks.ts";
import { read } from "./looking.ts";
import { attack, give } from "./monsters.ts";
import { putIn, putOn } from "./putting.ts";
import { go } from "./travel.ts";

export const use: Verb = {
  wordings: [
    "use|try THING",
    [">operate THING", "use THING"],
    ["use THING on OTHER", "use|try THING on|with|in OTHER"],
    "use THING to open|unlock|attack|kill OTHER",
  ],
  read(typed) {
    const way = exitSpoken(typed);
    if (way !== undefined) return just({ verb: go, thing: PLAYER, words: way });
    const isOnSelf = namesSelf(typed.nouns, typed.other);
    const clause = withPartsAsNames(isOnSelf ? { ...typed, other: [] } : typed, [
      "lock",
      "keyhole",
    ]);
    const { nouns } = clause;
    return otherIn(clause, [ROLES.any]).andThen((target) =>
      forEachThing(clause, [ROLES.carried], (thing) =>
        target ? usingOn(nouns.now, thing, target) : using(nouns, thing),
      ),
    );
  },
};

export const throwAt: Verb = {
  wordings: [
    [`${THROW} THING at|towards|toward OTHER`],
    ["swing THING at OTHER"],
    [">wave THING at OTHER", "swing THING at OTHER"],
  ],
  read: (clause) =>
    clause.nouns
      .one(clause.other, [ROLES.monster])
      .andThen((target) =>
        forEachThing(clause, [ROLES.carried], (thing) => usingOn(clause.nouns.now, thing, target)),
      ),
};

const TIE = "tie|attach|fasten|fix|loop|knot|lash|secure|bind|tether|hitch";

export const tie: ActionVerb = {
  ...refusing(
    "useHow",
    [`${TIE} THING to|on|onto|on_to|round|around OTHER`],
    ["tie|attach|fasten|loop|knot [up] THING"],
    [">connect THING to OTHER", "attach THING to OTHER"],
    [">unscrew THING", "undo THING"],
    ["=mend THING", "fix THING"],
    ["untie|undo|unknot|unbind THING"],
    [">tie THING to OTHER", "hook THING on|onto OTHER"],
    [">put THING on OTHER", "apply THING to OTHER"],
    [">put THING in OTHER", "add|fit THING to OTHER"],
    [">pour THING in OTHER", "add THING to OTHER"],
  ),
  read: (clause) => forEachThing(clause, [ROLES.carried], (thing) => ({ verb: tie, thing })),
};

function using({ now, scope }: Nouns, thing: Id): Action {
  const { light: canShine, damage, shows, text, isEnterable } = thingOf(now.world, thing);
  const target = scope.find(
    ({ id }) =>
      thingOf(now.world, id).key === thing ||
      now.world.monsters.get(id)?.wants === thing ||
      (damage !== undefined && isA("monster", id)),
  );
  const [exit] = exitsThrough(now, thing);
  if (target !== undefined) return usingOn(now, thing, target.id);
  if (canShine !== undefined) return { verb: light, thing };
  if (exit !== undefined) return { verb: go, thing: PLAYER, words: exit.way };
  if (isEnterable) return { verb: getIn, thing };
  if (shows !== undefined || text !== undefined) return { verb: read, thing };
  return refused("useHow", thing);
}

function usingOn(now: Situation, thing: Id, target: Id): Action {
  const foe = now.world.monsters.get(target);
  const { holds } = thingOf(now.world, target);
  if (foe?.wants === thing) return { verb: give, thing, other: target };
  if (foe !== undefined) return { verb: attack, thing: target, other: thing };
  if (openingOf(now, target) === "locked") return { verb: unlock, thing: target, other: thing };
  if (holds !== undefined) return { verb: holds === "in" ? putIn : putOn, thing, other: target };
  return { ...refused("useHow", thing), other: target };
}
