/** What is there in any world, though no file lists it: the player, and what is around. */

import type { Misunderstood } from "../model/events.ts";
import { isDark } from "../model/holds.ts";
import type { Id } from "../model/ids.ts";
import { isA } from "../model/ids.ts";
import type { Situation } from "../model/state.ts";
import { wordingNow } from "../model/text-choices.ts";
import { ARTICLES, isLink, type Words, wordsOf } from "../model/words.ts";
import { roomOf } from "../model/world.ts";
import { FILLERS, type Nouns } from "./nouns.ts";
import { answersTo, matching } from "./referents.ts";
import { ROLES } from "./roles.ts";

export const SELF: Words = ["me", "myself", "self", "yourself"];
const BODY =
  /^(head|face|hair|nose|mouth|teeth|tongue|neck|back|body|foot|feet|(eye|ear|shoulder|arm|elbow|wrist|hand|finger|thumb|fist|leg|knee|toe)s?)$/;
const AROUND = /^(floor|ground|walls?|ceiling|roof|sky|air|corners?|surroundings)$/;

export const isEverywhere = (word: string): boolean => BODY.test(word) || AROUND.test(word);

function isOneOf(kind: RegExp, { scope }: Nouns, phrase: Words): boolean {
  const [word = "", ...more] = phrase.filter(
    (each) => !/^(bare|both|own|your|left|right)$/.test(each) && !ARTICLES.includes(each),
  );
  return more.length === 0 && kind.test(word) && !scope.some((thing) => answersTo(thing, word));
}

/** Not if a thing here has that name. */
export const namesBodyPart = (nouns: Nouns, phrase: Words): boolean => isOneOf(BODY, nouns, phrase);

export const namesSurroundings = (nouns: Nouns, phrase: Words): boolean =>
  isOneOf(AROUND, nouns, phrase);

export const namesSelf = ({ scope }: Nouns, phrase: Words): boolean =>
  phrase.length === 1 && SELF.includes(phrase[0] ?? "") && matching(scope, phrase).length === 0;

export const namesSelfOrBody = (nouns: Nouns, phrase: Words): boolean =>
  namesSelf(nouns, phrase) || namesBodyPart(nouns, phrase);

/** A room whose name changes answers to its plain name and to the one that it has now. */
export function wordsForRoom(now: Situation, id: Id): Words {
  const { name, heading } = roomOf(now.world, id);
  if (heading === name) return wordsOf(name);
  return [...new Set(wordsOf(`${wordingNow(now, heading)} ${name}`))];
}

/** Whether the words are from this room's name, and no thing here is called by the last of them. */
export function namesThisRoom({ now, scope }: Nouns, phrase: Words): boolean {
  const words = phrase.filter((word) => !FILLERS.includes(word));
  const name = wordsForRoom(now, now.state.room);
  const isNamed = words.length > 0 && words.every((word) => name.includes(word));
  if (!isNamed || isDark(now)) return false;
  const last = words.at(-1) ?? "";
  return !scope.some(({ id, words: own, heads, plurals }) =>
    [...(isA("door", id) ? heads : own), ...plurals].includes(last),
  );
}

/** Whether the words before a comma are somebody's name, as in "clerk, where is the key". */
export function isAddressed({ now, scope }: Nouns, phrase: Words): boolean {
  const name = phrase.filter((word) => !ARTICLES.includes(word)).flatMap(wordsOf);
  // After "What do you want to attack?", "rat, north" is an answer and then a command.
  const role = now.state.conversation.question ? ROLES.talker : ROLES.monster;
  return name.length > 0 && matching(scope, name).some(({ id }) => role(now, id));
}

/** Says so if the tail names a thing that isn't here. */
export function missingFrom(nouns: Nouns, tail: Words): Misunderstood | undefined {
  const start = tail.findIndex((word) => !isLink(word));
  const phrase = tail.slice(start);
  if (start < 0 || namesSelfOrBody(nouns, phrase) || namesSurroundings(nouns, phrase)) {
    return undefined;
  }
  const found = nouns.many(phrase, [ROLES.carried]);
  return found.isErr() && found.error.type === "Misunderstood" ? found.error : undefined;
}

export const namesFloor = (nouns: Nouns, phrase: Words): boolean =>
  isOneOf(/^(floor|ground)$/, nouns, phrase);
