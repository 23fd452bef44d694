/** Says what a line that came to nothing was after, in a sentence that its other wordings share. */

import { capital } from "@ludolog/core";
import { VERB_WORDS } from "../language/lexicon.ts";
import { isCommon } from "../language/vocabulary.ts";
import { nounFor } from "../messages/names.ts";
import type { AdventureEvent, Misunderstood } from "../model/events.ts";
import type { Id } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import { wordingNow } from "../model/text-choices.ts";
import { roomHere } from "../model/whereabouts.ts";
import type { Words } from "../model/words.ts";
import { ARTICLES, DIRECTIONS, isLink, pluralOf, wordsOf } from "../model/words.ts";
import { thingOf } from "../model/world.ts";
import type { Referent } from "../nouns/referents.ts";
import { answersTo, referentsOf } from "../nouns/referents.ts";
import { roomName } from "./parts.ts";

export function lackIn(events: readonly AdventureEvent[], now: Situation): string | undefined {
  const failure = events.at(-1);
  if (failure?.type === "Misunderstood") return unknownIn(failure, now);
  const command = events.findLast((event) => event.type === "Understood");
  if (failure === undefined || command === undefined) return undefined;
  const words = wordsOf(command.sentence.text);
  if (failure.type === "Answered") return missingTopic(failure.monster, words, now);
  const thing = "thing" in failure ? failure.thing : undefined;
  if (thing === undefined || !now.world.things.has(thing))
    return `"${words.join(" ")}" gets only a stock reply`;
  if (failure.type === "Gestured" && failure.gesture === "talk")
    return missingTopic(thing, words, now);
  const isLook = failure.type === "Examined" && failure.how !== "in";
  return isLook ? `There is no description of ${the(thing, now)}` : triedOn(thing, now);
}

const the = (id: Id, { world }: Situation): string => nounFor(thingOf(world, id)).the;

const triedOn = (id: Id, now: Situation): string =>
  `What players try with ${the(id, now)} has no answer of its own`;

function missingTopic(person: Id, words: Words, now: Situation): string {
  const referents = referentsOf(now, [person]);
  const topic = words
    .slice(Math.max(words.indexOf("about"), 0) + 1)
    .filter((word) => !isLink(word) && !ARTICLES.includes(word))
    .filter((word) => !referents.some((referent) => answersTo(referent, word)));
  const who = capital(the(person, now));
  return topic.length === 0 ? `${who} has no greeting` : `${who} has no topic "${topic.join(" ")}"`;
}

function unknownIn(
  { reason, sentence, words, offer }: Misunderstood,
  now: Situation,
): string | undefined {
  const typed = wordsOf(sentence?.text ?? "");
  const scope = referentsOf(now);
  const isInView = (word: string): boolean => scope.some((thing) => answersTo(thing, word));
  const room = roomName(now.world, now.state.room);
  const noun = nounFromProse(
    typed.filter((word) => !isInView(word)),
    scope,
    now,
  );
  if (noun !== undefined) return `"${noun}" is in the text of ${room}, but players can't use it`;
  if (offer !== undefined) return triedOn(offer.thing, now);
  if (words === undefined) return undefined;
  if (reason === "unknownWord") return `The word "${words}" isn't known`;
  return reason === "notHere"
    ? `Players look for "${words}" in ${room}, and it isn't there`
    : undefined;
}

/** Of the first run of typed words that the player has just read, the last: "rusty lever" gives "lever". */
function nounFromProse(
  typed: Words,
  scope: readonly Referent[],
  now: Situation,
): string | undefined {
  const { description, brief } = roomHere(now);
  const things = scope.map(({ id }) => thingOf(now.world, id));
  const texts = [
    description,
    brief,
    ...things.flatMap((thing) => [thing.appearance, thing.description]),
  ];
  const prose = new Set(texts.flatMap((text) => wordsOf(wordingNow(now, text))));
  const asWritten = (word: string, index: number): string | undefined => {
    // Many a noun is a verb too, but not at the start of a command.
    const isGrammar = isCommon(word) && (index === 0 || !VERB_WORDS.has(word) || isLink(word));
    const forms =
      isGrammar || DIRECTIONS.has(word) ? [] : [word, pluralOf(word), word.replace(/s$/, "")];
    return forms.find((form) => prose.has(form));
  };
  const read = typed.map(asWritten);
  return read.find((word, index) => word !== undefined && read[index + 1] === undefined);
}
