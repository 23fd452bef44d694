/** Speaking, to somebody or to nobody. */

import { err, ok } from "neverthrow";
import type { Draft } from "../../model/draft.ts";
import { type Id, isA, PLAYER } from "../../model/ids.ts";
import { topicsMentionedBy } from "../../model/state.ts";
import { hasChoice } from "../../model/text-choices.ts";
import { wordsOf } from "../../model/words.ts";
import { misunderstood } from "../../nouns/nouns.ts";
import { ROLES } from "../../nouns/roles.ts";
import { isAddressed, namesSelf } from "../../nouns/surroundings.ts";
import { listenerAt, topicsIn } from "../../nouns/topics.ts";
import { alone, exitSpoken, forEachThing, gesturing, just, refused } from "../readings.ts";
import {
  type Action,
  type ActionVerb,
  CHANGES_NOTHING,
  type Clause,
  type Reading,
  type Verb,
} from "../verb.ts";
import { go } from "./travel.ts";

const TALK = "talk|speak|chat";

export const talk: ActionVerb = {
  wordings: [
    ["talk to THING", `${TALK} [to|with] THING`],
    [">say THING", "speak THING"],
    ["greet THING", "hello|hi|hey [there] [,] THING", "say hello|hi to THING", "THING , hello|hi"],
    ["hello|hi|hey [there]", "say hello|hi"],
    [TALK],
    "ask|answer|tell|question THING",
    "THING , good morning|afternoon|evening|day",
  ],
  mainName: "talk to THING",
  isMove: true,
  read: (clause) => speaking(talk, clause),
  perform: answer,
  changes: CHANGES_NOTHING,
};

export const ask: ActionVerb = {
  wordings: [
    ["ask|question THING about OTHER", `${TALK} to|with THING about OTHER`, "ask THING OTHER"],
    ["tell THING about OTHER", "tell|answer THING OTHER"],
    ["ask about OTHER", `${TALK} about OTHER`],
    ["say|whisper|reply OTHER to THING"],
    ["shout|yell OTHER to THING"],
    "ask|tell THING for OTHER",
    "ask for OTHER",
    [">THING , OTHER", "ask|tell|order THING to OTHER"],
    "ask|tell|order THING that|if OTHER",
    "ask THING where|who|what|why|how|when OTHER",
    "THING , OTHER",
  ],
  mainName: "ask THING about OTHER",
  otherNames: (now, { thing, words = "" }) =>
    (topicsIn(now, thing, words.split(" "))[0]?.names ?? []).map((name) => [
      "ask",
      { thing },
      "about",
      ...name,
    ]),
  isMove: true,
  read: (clause) => speaking(ask, clause),
  perform: answer,
  changes: CHANGES_NOTHING,
};

export const shout = gesturing(
  "talk",
  ["shout|yell|scream|holler|call [out]", "cry out"],
  ["shout|yell|scream|holler|call at|to|for THING", "call|hail THING"],
);

const WORD = "[the_word|the_words|the_magic_word]";

export const speak: Verb = {
  wordings: [
    [`say|whisper|utter|recite|chant ${WORD} THING`],
    ["shout|yell THING", "call|cry out THING"],
    [
      ">say THING",
      `shout|yell|call_out|cry_out ${WORD} THING`,
      "speak the [magic] word|words THING",
    ],
    "reply THING",
  ],
  read: (clause) => {
    const way = exitSpoken(clause);
    return way === undefined ? alone(shout) : just({ verb: go, thing: PLAYER, words: way });
  },
};

export const topics: ActionVerb = {
  wordings: [["topics|t", "list|show topics", "what can i ask [about]"], "topics [for] THING"],
  mainName: "topics THING",
  isMove: false,
  read(clause) {
    const { now, scope } = clause.nouns;
    const listing = (thing: Id): Action => ({ verb: topics, thing });
    if (clause.thing.length > 0) return forEachThing(clause, [ROLES.monster], listing);
    const listener = listenerAt(now);
    const things = listener
      ? [listener]
      : scope.map(({ id }) => id).filter((id) => ROLES.talker(now, id));
    return things.length > 0
      ? ok({ actions: things.map(listing), things })
      : just(refused("nobodyToAsk"));
  },
  perform(draft, { thing }) {
    const mentioned = isA("monster", thing) ? topicsMentionedBy(draft, thing) : [];
    const open = mentioned.filter((name) =>
      topicsIn(draft, thing, wordsOf(name)).some(({ reply }) => hasChoice(draft, reply)),
    );
    return draft.tell({ type: "TopicsListed", monster: thing, topics: open });
  },
  changes: CHANGES_NOTHING,
};

function speaking(verb: ActionVerb, clause: Clause): Reading {
  const { now, scope } = clause.nouns;
  const words = clause.other.flatMap(wordsOf).join(" ");
  if (namesSelf(clause.nouns, clause.thing)) return alone(shout);
  if (clause.words[clause.thing.length] === "," && !isAddressed(clause.nouns, clause.thing)) {
    return err(misunderstood("noPattern"));
  }
  if (clause.thing.length > 0) {
    return forEachThing(clause, [ROLES.monster], (thing) => ({ verb, thing, words }));
  }
  const [only, ...others] = scope.filter(({ id }) => ROLES.talker(now, id));
  const thing = others.length === 0 ? only?.id : listenerAt(now);
  return thing ? ok({ actions: [{ verb, thing, words }], things: [thing] }) : alone(shout);
}

/** With no words, it is a greeting. */
function answer(draft: Draft, { thing, words = "" }: Action): true {
  const { greeting, reply } = draft.world.monsters.get(thing) ?? {};
  const answered = { type: "Answered", monster: thing } as const;
  const topic = topicsIn(draft, thing, words.split(" ")).find((each) =>
    hasChoice(draft, each.reply),
  );
  if (topic !== undefined) return draft.tell({ ...answered, answer: "topic", topic: topic.id });
  if (words === "" && hasChoice(draft, greeting)) {
    return draft.tell({ ...answered, answer: "greeting" });
  }
  if (hasChoice(draft, reply)) return draft.tell({ ...answered, answer: "reply" });
  return draft.tell({ type: "Gestured", gesture: "talk", thing });
}
