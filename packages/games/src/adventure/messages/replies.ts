/** What is said when a command comes to nothing. */

import { excerpt, listed } from "@ludolog/core";
import type { EventOf, Misunderstood, Question, RefusalReason } from "../model/events.ts";
import { exitsThrough, loadLimitOf, needsOf } from "../model/exits.ts";
import { isA } from "../model/ids.ts";
import { inScope } from "../model/senses.ts";
import type { Situation } from "../model/state.ts";
import { placeOf } from "../model/state.ts";
import { isAttached } from "../model/whereabouts.ts";
import { DIRECTIONS, isLink, LONGEST_LINE, wordsOf } from "../model/words.ts";
import { choiceOf, thingOf } from "../model/world.ts";
import { sideOf } from "./scenes.ts";
import { sentences, type Voice } from "./voice.ts";

export function misunderstanding(
  voice: Voice,
  { reason, words: typed = "", suggestion, offer, thing }: Misunderstood,
): string {
  const words = (): string => (typed === "" ? voice.say("suchThing") : `"${excerpt(typed)}"`);
  const instead = (): string =>
    offer
      ? voice.say("youCan", { verbs: listed(offer.verbs, "or"), thing: voice.thing(offer.thing) })
      : "";
  switch (reason) {
    case "empty":
      return voice.say("emptyLine");
    case "unknownWord":
      return sentences(
        voice.say(reason, { words: words() }),
        suggestion ? voice.say("didYouMean", { words: suggestion }) : instead(),
      );
    case "noPattern":
      return offer ? sentences(voice.say("cannotFollow"), instead()) : voice.say(reason);
    case "tooDark":
      return typed === ""
        ? voice.say("tooDarkToSee")
        : voice.say("tooDarkToFind", { words: words() });
    case "absent":
      return voice.say(reason, { thing: thing ? voice.thing(thing) : voice.say("anything") });
    case "noSuchChoice":
      return voice.say(reason, { most: typed });
    default:
      return voice.say(reason, { words: words(), command: typed, most: LONGEST_LINE });
  }
}

export function refusal(voice: Voice, event: EventOf<"Refused">): string {
  const isAlive = isA("monster", event.thing ?? "");
  const [thing, other] = [event.thing, event.other].map((id) =>
    id === undefined ? voice.say("anything") : voice.thing(id),
  );
  const link = voice.world.things.get(event.other ?? event.thing ?? "")?.holds ?? "in";
  const values = { thing: thing ?? "", other: other ?? "", link };
  if (event.reason === "notEnterable" && isAlive) return voice.say("hereWithYou", values);
  if (event.reason === "kiss" && !isAlive) return voice.say("declined");
  const key = (event.thing === undefined && WITHOUT_THING[event.reason]) || event.reason;
  return voice.say(key, values);
}

const WITHOUT_THING: Partial<Record<RefusalReason, "rideNothing" | "awake" | "notFound">> = {
  ride: "rideNothing",
  wake: "awake",
  find: "notFound",
};

export function gestureReply(voice: Voice, { gesture, thing }: EventOf<"Gestured">): string {
  switch (gesture) {
    case "eat":
    case "drink":
      return thing
        ? voice.say("declinedThing", { thing: voice.thing(thing) })
        : voice.say("declined");
    case "talk":
      return thing ? voice.say("noReplyFrom", { thing: voice.thing(thing) }) : voice.say("noReply");
    default:
      return voice.say(gesture, { thing: thing ? voice.thing(thing) : voice.say("anything") });
  }
}

export function barrier(voice: Voice, event: EventOf<"Barred">): string {
  const choice = choiceOf(voice.world, event);
  const [written] = voice.texts.lines(choice?.refusal);
  if (written !== undefined) return written;
  if (event.missing || choice === undefined) return voice.say("noExit");
  const aim = voice.say(DIRECTIONS.has(event.way ?? "") ? "toGoThatWay" : "toDoThat");
  if (needsOf(choice).length === 0) return voice.say("tooLaden", { aim });
  const things = voice.things(needsOf(choice));
  const most = loadLimitOf(choice);
  return most === undefined
    ? voice.say("needs", { things, aim })
    : voice.say("needsLightly", { things, most, aim });
}

/** The noun in "put coin in", which the question reads better for giving an article. */
const BARE_NOUN =
  /^(give|offer|hand|show|\w+(?= .+ (?:in|into|on|onto|to|with|from|through|under|behind)$)) (?!(?:the|an?|my|some|all|both|everything|it|them|him|her)\b)(.+?)( (?:in|into|on|onto|to|with|from|through|under|behind))?$/;

export function questionText(now: Situation, voice: Voice, { sentence, among }: Question): string {
  if (among.length === 0) {
    const command = sentence.text
      .replace(/^x$/, "examine")
      .replace(/^l\b/, "look")
      .replace(BARE_NOUN, (_, verb, noun, link = "") => `${verb} ${withArticle(now, noun)}${link}`);
    return voice.say(/^(go|walk|head|travel)( to)?$/.test(command) ? "askWhere" : "askWhat", {
      command,
    });
  }
  const options = among.map((id) => {
    const isPartOfSeveral =
      isAttached(now, id) &&
      among.some((other) => other !== id && voice.thing(other).bare === voice.thing(id).bare);
    if (isPartOfSeveral)
      return voice.say("whose", { thing: voice.thing(id), other: voice.thing(placeOf(now, id)) });
    const [exit] = isA("door", id) ? exitsThrough(now, id) : [];
    return exit === undefined
      ? voice.thing(id).the
      : `${voice.thing(id).the} ${sideOf(voice, exit)}`;
  });
  return voice.say("askWhich", { things: listed([...new Set(options)], "or") });
}

/** "the seal", but "Bob". */
function withArticle(now: Situation, noun: string): string {
  const words = wordsOf(noun);
  if (isLink(words[0] ?? "") || /^\d/.test(noun)) return noun;
  const proper = inScope(now)
    .map((id) => thingOf(now.world, id))
    .filter(({ article }) => article === "none")
    .find(({ name }) => words.every((word) => wordsOf(name).includes(word)));
  return proper?.name ?? `the ${noun}`;
}
