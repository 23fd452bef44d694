/** Every way of going comes to `go`, so a rule for an exit can't be got round. */

import { err, ok } from "neverthrow";
import { ALWAYS } from "../../model/condition.ts";
import type { Draft } from "../../model/draft.ts";
import {
  applies,
  exitBack,
  exitNamed,
  exitsThrough,
  guardOf,
  shownExits,
} from "../../model/exits.ts";
import { holds } from "../../model/holds.ts";
import { type Id, isA, PLAYER } from "../../model/ids.ts";
import { doorToOpen } from "../../model/routes.ts";
import { contentsOf, openingOf, type Situation } from "../../model/state.ts";
import { wordingNow } from "../../model/text-choices.ts";
import { isCarried, isShut, roomHere, vehicleOf } from "../../model/whereabouts.ts";
import { DIRECTIONS, isCompassPoint, type Words, wordsOf } from "../../model/words.ts";
import { type Exit, thingOf } from "../../model/world.ts";
import { destinationOf, furnitureIn } from "../../nouns/destinations.ts";
import { FILLERS, type Nouns } from "../../nouns/nouns.ts";
import { ROLES } from "../../nouns/roles.ts";
import { namesThisRoom } from "../../nouns/surroundings.ts";
import { depart } from "../../rules/departure.ts";
import { endJourney } from "../../rules/effects.ts";
import { INTO, just, ONTO, refused, refusing } from "../readings.ts";
import {
  lidAcross,
  namesOfSteps,
  refuseAsShut,
  seatAround,
  seatNamed,
  stepsTo,
  takeSteps,
} from "../seats.ts";
import {
  type Action,
  type ActionVerb,
  CHANGES_NOTHING,
  type Intent,
  type Reading,
  type Verb,
} from "../verb.ts";
import { getIn, getOut } from "./entering.ts";
import { drop } from "./handling.ts";
import { open } from "./locks.ts";
import { exits } from "./looking.ts";

const WALK = "go|walk|run|head|travel|proceed|step";
const CLIMB = "climb|scale|clamber|scramble";
const WRIGGLE = "squeeze|slip|sneak|creep|wriggle|slither|squirm";
const spellingsOf = (test: (way: string) => boolean): string =>
  [...DIRECTIONS].flatMap(([word, way]) => (test(way) ? word : [])).join("|");

export const go: ActionVerb = {
  wordings: [
    ["go THING", `${WALK} [back] [to|towards|toward|into|in|through|onto|on|over|across] THING`],
    ["enter THING", `${WALK}|${CLIMB}|crawl|enter ${INTO} THING`],
    ["climb THING", `${CLIMB} [up|on|onto] THING`, "go|shin|shinny|shimmy up THING"],
    ["climb down THING", `${CLIMB}|go down THING`],
    ["cross THING", `${WALK} across|over THING`],
    [">enter THING", `${WALK}|${CLIMB}|crawl through THING`],
    [">crawl through THING", `crawl ${INTO} THING`],
    ["~search THING", "go through THING"],
    [">type THING", "enter THING"],
    [">push THING", "step on THING"],
    [">stand THING", `${CLIMB}|step [up] ${ONTO} THING`],
    "crawl|swim|board|follow THING",
    `move|jump|leap|hop ${spellingsOf(() => true)}`,
    `turn ${spellingsOf(isCompassPoint)}`,
  ],
  mainName: "go THING",
  otherNames(now, { words = "" }) {
    const exit = exitNamed(now, words);
    const leaving = namesOfSteps(stepsBeforeGoing(now, words));
    if (exit === undefined) return leaving;
    const ways = [exit.way, ...exit.aliases].map((way) => way.split(" "));
    const doors = exit.choices.flatMap(({ door }) => (door ? [[{ thing: door }]] : []));
    return [...ways, ...[...ways, ...doors].map((way) => ["go", ...way]), ...leaving];
  },
  isMove: true,
  // The small words matter here: "in" may be an exit, and "up the ladder" leads up.
  read: ({ nouns, words }) => towards(nouns, words.slice(1)),
  preparation(now, { words = "" }) {
    const exit = exitNamed(now, words);
    const lid = lidAcross(now, stepsBeforeGoing(now, words));
    const door = lid && openingOf(now, lid) === "closed" ? lid : exit && doorToOpen(now, exit);
    return door === undefined ? undefined : { verb: open, thing: door };
  },
  perform(draft, { words: way = "" }) {
    const exit = roomHere(draft).exits.find((candidate) => candidate.way === way);
    const steps = stepsBeforeGoing(draft, way);
    if (exit === undefined)
      return steps.length > 0 ? takeSteps(draft, steps) : draft.refuse("noExit");
    const guard = guardOf(draft, way);
    if (guard !== undefined) return draft.refuse("guarded", guard);
    const choice = exit.choices.findIndex((candidate) => applies(draft, candidate));
    const to = exit.choices[choice]?.to;
    if (to === undefined) return bar(draft, exit);
    // Only now, since it may be the stool that puts the way within reach.
    if (!takeSteps(draft, steps)) return false;
    depart(draft, { type: "Went", from: draft.state.room, way, choice, to });
    return endJourney(draft);
  },
  // It changes no thing, and the solver knows the exits.
  changes: CHANGES_NOTHING,
};

const going = (way: string): Action => ({ verb: go, thing: PLAYER, words: way });

/** One gets down before walking off. Where they are no exits, "out" and "down" mean only that. */
function stepsBeforeGoing(now: Situation, way: string): ReturnType<typeof stepsTo> {
  const { within } = now.state;
  if (within === undefined) return [];
  if (exitNamed(now, way)) return vehicleOf(now) ? [] : stepsTo(now, undefined);
  const isOff = way === "out" || (way === "down" && thingOf(now.world, within).holds === "on");
  return isOff ? stepsTo(now, seatAround(now, within)) : [];
}

/** Says what is in the way of the last choice, which is the one that asks least. */
function bar(draft: Draft, { way, choices }: Exit): false {
  const { door, exists = ALWAYS } = choices.at(-1) ?? {};
  const passage = { from: draft.state.room, way, choice: choices.length - 1 };
  if (door !== undefined && isShut(draft, door)) return refuseAsShut(draft, door);
  return draft.refuseWith({
    type: "Barred",
    ...passage,
    ...(!holds(draft, exists) && { missing: true }),
  });
}

function towards(nouns: Nouns, phrase: Words): Reading {
  return destinationOf(nouns, phrase).andThen((destination) => {
    switch (destination.type) {
      case "way":
        return just(going(destination.way));
      case "thing": {
        const action = entering(nouns.now, destination.thing);
        return ok({ actions: [action], things: action.verb === getIn ? [action.thing] : [] });
      }
      case "off":
        return just({ verb: getOut, thing: destination.thing });
      case "route": {
        const { route } = destination;
        if (route?.length) return ok({ actions: [], things: [], route });
        return just(refused(route ? "alreadyHere" : "noRoute"));
      }
    }
  });
}

function entering(now: Situation, thing: Id): Action {
  const [exit] = exitsThrough(now, thing);
  if (exit !== undefined) return going(exit.way);
  if (thingOf(now.world, thing).isEnterable) return { verb: getIn, thing };
  const reason = thingOf(now.world, thing).shows ? "window" : "notEnterable";
  return { verb: { ...refusing(reason), mainName: go.mainName }, thing };
}

export const goInto: Verb = {
  wordings: [
    ["=enter THING", `get ${INTO} THING`],
    [">climb THING", `get [up] ${ONTO} THING`],
    [">stand THING", `get [up] ${ONTO} THING`],
    ["jump in THING", `jump|leap|dive|hop|plunge [down] ${INTO} THING`],
    ["jump over THING", "jump|leap|hop|vault|dive|spring [right|straight] over|across THING"],
    ["jump off THING", "jump|leap|dive|hop off|down THING"],
    [">go THING", "visit|approach THING"],
    [">enter THING", `${WRIGGLE} ${INTO}|through THING`],
    [">crawl through THING", `${WRIGGLE} ${INTO}|through THING`],
    "squeeze|slip|sneak|wade through|into|in|past|across THING",
  ],
  read(clause) {
    const { nouns, words, thing } = clause;
    const link = words.at(-1 - thing.length) ?? "";
    const seat = /^(off|down|over|across|past)$/.test(link) ? seatNamed(clause) : undefined;
    if (seat === undefined) return towards(nouns, thing);
    return just(
      /^(off|down)$/.test(link) ? { verb: getOut, thing: seat } : refused("notEnterable", seat),
    );
  },
};

/** The first of these exits that the room has. */
const wayAmong = ({ now }: Nouns, ...ways: Words): string | undefined =>
  ways.flatMap((way) => exitNamed(now, way) ?? [])[0]?.way;

const goOrAsk = (way: string | undefined): Reading =>
  way === undefined ? err({ type: "What" }) : just(going(way));

export const enter: Verb = {
  wordings: [["enter", "get in"]],
  read(clause) {
    const way = wayAmong(clause.nouns, "in");
    return way === undefined ? getIn.read(clause) : just(going(way));
  },
};

export const climb: Verb = {
  wordings: [["climb|ascend"], ["=climb THING", "ascend THING"]],
  read: ({ nouns, thing }) =>
    thing.length > 0 ? towards(nouns, ["up", ...thing]) : goOrAsk(wayAmong(nouns, "up", "down")),
};

export const descend: Verb = {
  wordings: [
    ["descend", "get down"],
    ["=climb down THING", "descend THING"],
  ],
  read({ nouns, thing }) {
    const perch = thing.length > 0 ? furnitureIn(nouns, thing) : perchOf(nouns.now);
    return just(perch ? { verb: getOut, thing: perch } : going(wayAmong(nouns, "down") ?? "down"));
  },
};

const perchOf = ({ world, state: { within } }: Situation): Id | undefined =>
  within && thingOf(world, within).holds === "on" ? within : undefined;

export const back: Verb = {
  wordings: [["back|return", "go|walk|run|head|turn back"]],
  read({ nouns }) {
    const exit = exitBack(nouns.now);
    return just(exit ? going(exit.way) : refused("noWayBack"));
  },
};

export const flee: Verb = {
  wordings: [["flee|escape|retreat|run", "run away"], ["flee|escape|run|run_away from THING"]],
  read({ nouns: { now } }) {
    const here = contentsOf(now, now.state.room);
    const isThreatened = here.some((id) => now.world.monsters.get(id)?.peaceful === false);
    if (!isThreatened) return just(refused("noThreat"));
    const exit = [exitBack(now), ...shownExits(now)].find(
      (each) => each?.choices.some((choice) => applies(now, choice)) && !guardOf(now, each.way),
    );
    return just(exit ? going(exit.way) : refused("noEscape"));
  },
};

const THIS_PLACE: Words = ["room", "here", "place", "building", "house", "area"];

/** It walks out only of the place where the player is. To leave an object is to put it down. */
export const leave: Verb = {
  wordings: [
    ["leave|exit", "get out|off"],
    ["leave|exit THING", "get out of THING"],
    ["get off THING", "get|stand|climb off|up_from|down_from THING"],
  ],
  read(clause) {
    const { nouns, thing: phrase } = clause;
    const { now } = nouns;
    const [only, ...others] = shownExits(now);
    const way = wayAmong(nouns, "out") ?? (others.length === 0 ? only?.way : undefined);
    const out = way === undefined ? { verb: exits, thing: PLAYER } : going(way);
    const [word, ...more] = phrase.filter((each) => !FILLERS.includes(each));
    // Beside a bench, "get off" once too often must not walk out of the room.
    const isOfSeat =
      now.state.within ||
      (!wayAmong(nouns, "out") && nouns.scope.some(({ id }) => ROLES.enterable(now, id)));
    if (word === undefined && isOfSeat) return getOut.read({ ...clause, thing: [] });
    if (word === undefined || namesThisRoom(nouns, phrase)) return just(out);
    return nouns
      .many(phrase, [ROLES.inHand])
      .map((things): Intent => ({ actions: things.map((id) => leaving(now, id) ?? out), things }))
      .orElse((unclear) => {
        const here = [...THIS_PLACE, ...wordsOf(wordingNow(now, roomHere(now).description))];
        if (more.length === 0 && here.includes(word) && !DIRECTIONS.has(word)) return just(out);
        const reading = towards(nouns, phrase);
        return reading.isOk() && !reading.value.route ? reading : err(unclear);
      });
  },
};

function leaving(now: Situation, thing: Id): Action | undefined {
  if (isA("door", thing)) return entering(now, thing);
  if (!isA("object", thing)) return undefined;
  const isPutDown = isCarried(now, thing) || thingOf(now.world, thing).holds === undefined;
  return { verb: isPutDown ? drop : getOut, thing };
}
