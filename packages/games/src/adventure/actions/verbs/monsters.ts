/** Fighting and giving, which are the two ways to get rid of somebody. */

import { ALWAYS, type Condition, carrying, isIn } from "../../model/condition.ts";
import type { Draft } from "../../model/draft.ts";
import { type Id, isA, NOWHERE, PLAYER } from "../../model/ids.ts";
import { woundsOf } from "../../model/state.ts";
import { heldBy, isCarried, visibleIn } from "../../model/whereabouts.ts";
import { monsterOf, type Thing, thingOf, type World } from "../../model/world.ts";
import { ROLES } from "../../nouns/roles.ts";
import { namesBodyPart, namesSelf } from "../../nouns/surroundings.ts";
import { mayPartWith, undress, undressingNames } from "../letting-go.ts";
import { forEachThing, otherIn, THROW, unfinished, WITH } from "../readings.ts";
import {
  type ActionVerb,
  ANY_TAIL,
  type Clause,
  type Reading,
  type Synonyms,
  type Verb,
} from "../verb.ts";
import { take } from "./handling.ts";

const HIT = "hit|strike|punch|thump|bash|whack|smack|wallop|clobber";
const BARE_HANDS = 1;

const damageOf = (weapon: Thing | undefined): number => weapon?.damage ?? BARE_HANDS;

export const attack: ActionVerb = {
  wordings: [
    ...[`attack|fight|${HIT}`, "kill|murder|slay", "break|smash|bust", "stab", "kick|boot"].flatMap(
      (verbs): Synonyms[] => [[`${verbs} THING`], [`${verbs} THING ${WITH} OTHER`]],
    ),
    ...["push", "ring", "knock"].map((verb): Synonyms => [`~${verb} THING`, `${HIT} THING`]),
    ["~break THING with OTHER", `${HIT} THING ${WITH} OTHER`],
  ],
  allows: ANY_TAIL,
  mainName: "attack THING with OTHER",
  isMove: true,
  read(clause) {
    const isUnarmed = namesBodyPart(clause.nouns, clause.other);
    return otherIn(isUnarmed ? { ...clause, other: [] } : clause, [ROLES.carried]).andThen(
      (other) => forEachThing(clause, [ROLES.monster], (thing) => ({ verb: attack, thing, other })),
    );
  },
  toolFor: (now, { other }) =>
    other ??
    visibleIn(now, PLAYER)
      .map((id) => thingOf(now.world, id))
      .reduce<Thing | undefined>(
        (best, weapon) => (damageOf(weapon) > damageOf(best) ? weapon : best),
        undefined,
      )?.id,
  perform(draft, { thing, other: weapon }) {
    const monster = draft.world.monsters.get(thing);
    if (monster === undefined) return draft.refuse("notMonster", thing);
    if (monster.peaceful) return draft.refuse("peaceful", thing);
    if (weapon && !isCarried(draft, weapon)) return draft.refuse("notHeld", weapon);
    const damage = Math.max(damageOf(draft.world.things.get(weapon ?? "")) - monster.armour, 0);
    draft.tell({ type: "Struck", monster: thing, ...(weapon && { weapon }), damage });
    return woundsOf(draft, thing) < monster.health || dismiss(draft, thing, undefined);
  },
  changes(world, { id: thing }, around) {
    const monster = isA("monster", thing) ? monsterOf(world, thing) : undefined;
    if (monster === undefined || monster.peaceful) return [];
    const aim = isIn(thing, NOWHERE);
    const needs = monster.armour < BARE_HANDS ? ALWAYS : armedAgainst(world, monster.armour);
    const named = around
      .filter(({ id }) => isA("object", id))
      .map(({ id: other }) => ({
        action: { verb: attack, thing, other },
        needs: carrying(other),
        aim,
      }));
    return [{ action: { verb: attack, thing }, needs, aim }, ...named];
  },
};

/** Worked out once for each strength of armour, since a world may have thousands of monsters. */
const ARMED = new WeakMap<World["things"], Map<number, Condition>>();

function armedAgainst({ things }: World, armour: number): Condition {
  const known = ARMED.get(things) ?? new Map<number, Condition>();
  const armed = known.get(armour) ?? {
    type: "any",
    conditions: [...things.values()]
      .filter((weapon) => damageOf(weapon) > armour)
      .map(({ id }) => carrying(id)),
  };
  ARMED.set(things, known.set(armour, armed));
  return armed;
}

const GIVE = "give|offer|hand|pass|present|lend|donate|return";

export const give: ActionVerb = {
  wordings: [
    [
      "give THING to OTHER",
      `${GIVE} [over|back] THING [over|back] to OTHER`,
      `${GIVE} OTHER THING`,
    ],
    ["=give THING to OTHER", "let OTHER have THING"],
    ["feed THING to OTHER", "feed OTHER with THING", "feed OTHER THING"],
    ["pay THING to OTHER", "pay|bribe OTHER with THING", "pay OTHER THING"],
    [">show THING to OTHER", "present THING to OTHER"],
    [">give THING to OTHER", "feed THING to OTHER", "feed OTHER with THING", "feed OTHER THING"],
    ["~feed THING to OTHER", `${GIVE} THING to OTHER`, `${GIVE} OTHER THING`],
    [
      "show|display|exhibit|reveal THING to OTHER",
      "show OTHER THING",
      "let OTHER see THING",
      "flash THING at|to OTHER",
    ],
    ["~put THING on OTHER", "return THING to OTHER"],
    ["~put THING in OTHER", "return THING to OTHER"],
    [`${THROW} THING to OTHER`],
  ],
  mainName: "give THING to OTHER",
  otherNames: undressingNames,
  isMove: true,
  read(clause) {
    if (namesSelf(clause.nouns, clause.other)) return take.read({ ...clause, other: [] });
    return clause.nouns
      .one(clause.other, [ROLES.monster])
      .andThen((other) =>
        forEachThing(clause, [ROLES.inHand], (thing) => ({ verb: give, thing, other })),
      );
  },
  perform(draft, { thing, other = PLAYER }) {
    if (!mayPartWith(draft, thing)) return false;
    const isWanted = draft.world.monsters.get(other)?.wants === thing;
    if (!isWanted) return draft.refuse("unwanted", thing, other);
    undress(draft, thing);
    return dismiss(draft, other, thing);
  },
  changes(world, { id: other }) {
    const thing = isA("monster", other) ? monsterOf(world, other).wants : undefined;
    if (thing === undefined) return [];
    const action = { verb: give, thing, other };
    return [{ action, needs: carrying(thing), aim: isIn(other, NOWHERE) }];
  },
};

export const giveWhom: Verb = {
  wordings: [
    ["give THING", "give|offer|hand|present [over|back] THING", "give|hand THING over|back"],
    "show THING",
  ],
  read: (clause) => gift(clause, undefined),
};

export const feed: Verb = {
  wordings: ["feed THING", ["pay|bribe THING"]],
  read: (clause) => gift(clause, "with"),
};

/** "Give fish" when there is one monster here, or only "feed the seal". */
function gift(clause: Clause, link: string | undefined): Reading {
  const monsters = clause.nouns.scope.filter(({ id }) => isA("monster", id));
  const last = clause.thing.at(-1) ?? "";
  if (monsters.some(({ heads }) => heads.includes(last))) return unfinished(clause, link);
  const [only, ...others] = monsters;
  if (only === undefined || others.length > 0) return unfinished(clause, "to");
  return give.read({ ...clause, other: [only.name] });
}

function dismiss(draft: Draft, monster: Id, gift: Id | undefined): true {
  const { points } = thingOf(draft.world, monster);
  const leaving = heldBy(draft, monster);
  draft.tell({
    type: "MonsterLeft",
    monster,
    room: draft.state.room,
    leaving,
    ...(gift && { gift }),
  });
  return (
    points === 0 || draft.knows(monster) || draft.tell({ type: "Scored", feat: monster, points })
  );
}
