/** Doors, lids and their locks. */
import { ALWAYS, type Condition, carrying, not } from "../../model/condition.ts";
import type { Draft } from "../../model/draft.ts";
import { type Id, isA, PLAYER } from "../../model/ids.ts";
import { sightsIn } from "../../model/senses.ts";
import { openingOf, type Situation } from "../../model/state.ts";
import { isCarried, visibleIn } from "../../model/whereabouts.ts";
import { thingOf } from "../../model/world.ts";
import { FILLERS } from "../../nouns/nouns.ts";
import { matching, type Referent } from "../../nouns/referents.ts";
import { ROLES, type Role } from "../../nouns/roles.ts";
import { namesBodyPart } from "../../nouns/surroundings.ts";
import { just, otherIn, refused, WITH, withPartsAsNames } from "../readings.ts";
import {
  type Action,
  type ActionVerb,
  type Clause,
  type Reading,
  type Synonyms,
  TOOL_TAIL,
} from "../verb.ts";

const isOpen = (thing: Id): Condition => ({ type: "open", thing });
const isLocked = (thing: Id): Condition => ({ type: "locked", thing });

export const open: ActionVerb = {
  wordings: [
    ["open [up] THING", "open THING up"],
    ["open THING with OTHER", `open [up] THING [up] ${WITH} OTHER`],
    ...["unfold", "unwrap"].map((verb): Synonyms => [`~${verb} THING`, "open [up] THING"]),
    ...["unlock", "pry", "unscrew", "cut"].map(
      (verb): Synonyms => [`~${verb} THING with OTHER`, `open THING ${WITH} OTHER`],
    ),
  ],
  mainName: "open THING with OTHER",
  isMove: true,
  read: (clause) => working(open, clause, clause.other.length > 0 ? ROLES.locked : ROLES.shut),
  preparation: (now, { thing, other }) =>
    other && openingOf(now, thing) === "locked" ? { verb: unlock, thing, other } : undefined,
  perform(draft, { thing }) {
    const opening = openingOf(draft, thing);
    if (opening === undefined) return draft.refuse("notOpenable", thing);
    if (opening !== "closed") {
      return draft.refuse(opening === "open" ? "alreadyOpen" : "locked", thing);
    }
    return draft.tell({ type: "Opened", thing, sights: sightsIn(draft, thing) });
  },
  changes: (_, { id: thing, opening }) =>
    opening
      ? [{ action: { verb: open, thing }, needs: not(isLocked(thing)), aim: isOpen(thing) }]
      : [],
};

export const close: ActionVerb = {
  wordings: [
    ["close|shut|slam [up|down] THING", "close|shut|slam THING up|down|shut"],
    ["~turn off THING", "shut down THING", "shut THING down"],
  ],
  allows: TOOL_TAIL,
  mainName: "close THING",
  isMove: true,
  read: (clause) => working(close, clause, ROLES.open),
  perform(draft, { thing }) {
    const opening = openingOf(draft, thing);
    if (opening === undefined) return draft.refuse("notOpenable", thing);
    if (opening !== "open") return draft.refuse("alreadyClosed", thing);
    return draft.tell({ type: "Closed", thing });
  },
  changes: (_, { id: thing, opening }) =>
    opening ? [{ action: { verb: close, thing }, needs: ALWAYS, aim: not(isOpen(thing)) }] : [],
};

export const unlock: ActionVerb = {
  wordings: ["unlock THING", ["unlock THING with OTHER", `unlock THING ${WITH} OTHER`]],
  mainName: "unlock THING with OTHER",
  isMove: true,
  read: (clause) => working(unlock, clause, ROLES.locked),
  toolFor: keyMeant,
  perform(draft, { thing, other }) {
    const opening = openingOf(draft, thing);
    if (opening === undefined) return draft.refuse("noLock", thing);
    if (opening !== "locked") return draft.refuse("notLocked", thing);
    return turnKey(draft, "Unlocked", thing, other);
  },
  changes: (_, { id: thing, key }) =>
    key
      ? [
          {
            action: { verb: unlock, thing, other: key },
            needs: carrying(key),
            aim: not(isLocked(thing)),
          },
        ]
      : [],
};

export const lock: ActionVerb = {
  wordings: [
    ["lock [up] THING", "lock THING up"],
    ["lock THING with OTHER", `lock [up] THING [up] ${WITH} OTHER`],
  ],
  mainName: "lock THING with OTHER",
  isMove: true,
  read: (clause) => working(lock, clause, ROLES.unlocked),
  toolFor: keyMeant,
  preparation: (now, { thing }) =>
    openingOf(now, thing) === "open" && keyTo(now, thing) ? { verb: close, thing } : undefined,
  perform(draft, { thing, other }) {
    const opening = openingOf(draft, thing);
    if (opening === "locked") return draft.refuse("alreadyLocked", thing);
    if (thingOf(draft.world, thing).key === undefined) return draft.refuse("noLock", thing);
    if (opening === "open") return draft.refuse("open", thing);
    return turnKey(draft, "Locked", thing, other);
  },
  changes: (_, { id: thing, key }) =>
    key
      ? [{ action: { verb: lock, thing, other: key }, needs: carrying(key), aim: isLocked(thing) }]
      : [],
};

function working(verb: ActionVerb, typed: Clause, role: Role): Reading {
  if (namesBodyPart(typed.nouns, typed.thing)) return just(refused("yourself"));
  const clause = withPartsAsNames(typed);
  return clause.nouns.many(clause.thing, [role], openable(clause)).andThen((things) =>
    otherIn(clause, [ROLES.carried]).map((other) => ({
      actions: things.map((thing) => ({ verb, thing, other })),
      things,
    })),
  );
}

/** "Open the boathouse" means the boathouse door, though the building is there as scenery. */
function openable({ nouns: { scope }, thing }: Clause): readonly Referent[] {
  const doors = scope.filter(({ id }) => isA("door", id));
  const words = thing.filter((word) => !FILLERS.includes(word));
  return matching(doors, words).length > 0 ? scope.filter(({ id }) => !isA("scenery", id)) : scope;
}

/** The key to a lock, if the player has it to hand. */
function keyTo(now: Situation, thing: Id): Id | undefined {
  const { key } = thingOf(now.world, thing);
  return key !== undefined && visibleIn(now, PLAYER).includes(key) ? key : undefined;
}

/** Keys of the same name can't be told apart, so the player tries each. */
function keyMeant(now: Situation, { thing, other }: Action): Id | undefined {
  const key = keyTo(now, thing);
  const nameOf = (id: Id): string => thingOf(now.world, id).name;
  return key && (other === undefined || nameOf(key) === nameOf(other)) ? key : other;
}

function turnKey(
  draft: Draft,
  type: "Locked" | "Unlocked",
  thing: Id,
  key: Id | undefined,
): boolean {
  if (key === undefined) return draft.refuse("noKey", thing);
  if (key === keyTo(draft, thing)) return draft.tell({ type, thing, key });
  return isCarried(draft, key)
    ? draft.refuse("wrongKey", key, thing)
    : draft.refuse("notHeld", key);
}
