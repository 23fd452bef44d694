/** Looking at things, and at the player's own state. */

import type { EventOf } from "../../model/events.ts";
import { isDark } from "../../model/holds.ts";
import { PLAYER } from "../../model/ids.ts";
import { sceneOf, sightOf, sightsIn } from "../../model/senses.ts";
import { enclosureOf, isShut, loadOf } from "../../model/whereabouts.ts";
import { DIRECTIONS, wayOf } from "../../model/words.ts";
import { thingOf } from "../../model/world.ts";
import { ROLES } from "../../nouns/roles.ts";
import { namesBodyPart, namesSelf, namesThisRoom } from "../../nouns/surroundings.ts";
import { lookAround } from "../../rules/arrival.ts";
import {
  alone,
  forEachThing,
  gesturing,
  INTO,
  just,
  LOOK,
  ONTO,
  refused,
  UNDER,
  withPartsAsNames,
} from "../readings.ts";
import { type ActionVerb, ANY_TAIL, CHANGES_NOTHING, type Verb, type Wording } from "../verb.ts";

export const look: ActionVerb = {
  wordings: [
    [
      "look",
      `${LOOK} [around|round|about]`,
      `${LOOK} at|around|round [the] room|here`,
      "examine|x|describe [the] room|here",
      "where am i",
    ],
  ],
  mainName: "look",
  isMove: true,
  read: () => alone(look),
  perform: (draft) => lookAround(draft, false),
  changes: CHANGES_NOTHING,
};

export const inventory: ActionVerb = {
  wordings: [
    [
      "inventory|i|inv|invent [all|tall|wide]",
      "take inventory",
      "look|x|examine|check|show|list [at|in|me] [my] inventory|belongings|pocket|pockets",
      "what am i carrying|holding|wearing",
      "what do i have",
    ],
  ],
  mainName: "inventory",
  isMove: true,
  read: () => alone(inventory),
  perform: (draft) =>
    draft.tell({ type: "InventorySeen", sights: sightsIn(draft, PLAYER), load: loadOf(draft) }),
  changes: CHANGES_NOTHING,
};

export const exits: ActionVerb = {
  wordings: [["exits|directions|ways", "list|show exits", "where can i go"], "map"],
  mainName: "exits",
  isMove: false,
  read: () => alone(exits),
  perform: (draft, { words: way }) =>
    draft.tell({ type: "ExitsSeen", scene: sceneOf(draft), ...(way && { way }) }),
  changes: CHANGES_NOTHING,
};

/** "Look north" is not asking for all the exits. */
const lookThatWay: ActionVerb = { ...exits, wordings: [], mainName: undefined };

export const examineSelf: ActionVerb = {
  wordings: ["who|how am i"],
  mainName: "examine me",
  isMove: false,
  read: () => alone(examineSelf),
  perform: (draft) => draft.tell({ type: "SelfSeen", health: draft.state.health }),
  changes: CHANGES_NOTHING,
};

type How = EventOf<"Examined">["how"];

function inspecting(how: How, mainName: Wording, ...wordings: Verb["wordings"]): ActionVerb {
  const verb: ActionVerb = {
    wordings,
    allows: ANY_TAIL,
    mainName,
    isMove: true,
    read(clause) {
      const { nouns, thing: phrase } = clause;
      const way = DIRECTIONS.get(wayOf(phrase.join(" ")));
      if (way !== undefined) return just({ verb: lookThatWay, thing: PLAYER, words: way });
      if (namesSelf(nouns, phrase)) return alone(how === "in" ? inventory : examineSelf);
      if (how === "at" && namesBodyPart(nouns, phrase)) return alone(examineSelf);
      if (namesThisRoom(nouns, phrase)) return alone(look);
      return forEachThing(withPartsAsNames(clause), [ROLES.any], (thing) => ({ verb, thing }));
    },
    perform(draft, { thing }) {
      if (how === "read" && isDark(draft)) return draft.refuse("tooDark");
      const { shows, description } = thingOf(draft.world, thing);
      if (shows === undefined || (how !== "in" && description !== undefined)) {
        const isHidden = isShut(draft, thing) && enclosureOf(draft) !== thing;
        const inside = isHidden ? [] : sightsIn(draft, thing);
        draft.tell({ type: "Examined", thing, sights: [sightOf(draft, thing), ...inside], how });
      }
      if (shows === undefined) return true;
      return draft.tell({ type: "WindowSeen", window: thing, scene: sceneOf(draft, shows) });
    },
    changes: CHANGES_NOTHING,
  };
  return verb;
}

const WHAT_IS = "what_is|whats|see_what_is|see_whats|check_what_is|check_whats";
const SIDE = "[the] [first|last|next] top|side|bottom|back|page of";

export const examine = inspecting(
  "at",
  "examine THING",
  [
    "examine|x|ex|exam|inspect|check|study|describe|investigate|scrutinise|scrutinize THING",
    `${LOOK} [at|to|towards|over] THING`,
    `examine|x|look_at ${SIDE} THING`,
    "check out THING",
    "what|who is THING",
    "whats THING",
    "tell me about THING",
    "is THING open|closed|locked|lit|on|off|empty",
  ],
  [">look under THING", `examine|x|inspect ${UNDER} THING`],
  [">look behind THING", "examine|x|inspect behind THING"],
  ["watch|view|observe|see THING"],
);

export const search = inspecting(
  "in",
  "search THING",
  [
    "search|rummage|rifle|sift|hunt|frisk|root [in|through|around_in] THING",
    `${LOOK}|${WHAT_IS}|reach|check ${INTO} THING`,
  ],
  ["=look under THING", `search|check ${UNDER} THING`],
  ["=look behind THING", "search|check behind THING"],
  ["look through THING", `${LOOK} through|out|out_of THING`],
  [">look through THING", `${LOOK} ${INTO} THING`],
  ["look on THING", `${LOOK}|${WHAT_IS} ${ONTO} THING`],
);

export const read = inspecting(
  "read",
  "read THING",
  ["translate|decipher|decode|interpret THING"],
  [
    "read|skim|peruse|browse THING",
    "leaf|flip|flick through THING",
    "read what THING says",
    "read [the] writing|words|text on|in THING",
    `read ${SIDE} THING`,
    "what does THING say",
  ],
);

export const lookOut: Verb = {
  wordings: [[`${LOOK} out|outside`]],
  read: (clause) => search.read({ ...clause, thing: ["window"] }),
};

export const lookUp: Verb = {
  wordings: [
    ["consult THING about|on|for OTHER", "look|l up OTHER in THING", "read about OTHER in THING"],
  ],
  read: (clause) =>
    forEachThing(clause, [ROLES.any], (thing) =>
      thingOf(clause.nouns.now.world, thing).text === undefined
        ? refused("consult", thing)
        : { verb: read, thing },
    ),
};

const PROBE = `${LOOK}|${WHAT_IS}|reach|feel|see`;

export const rummage = gesturing(
  "search",
  ["search|rummage [around|about]", "search [the] room|area"],
  ["look under THING", `${PROBE} [in|down] ${UNDER} THING`],
  ["look behind THING", `${PROBE} [in|down] behind THING`],
  "steal from THING",
);
