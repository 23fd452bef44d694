/** Which words the game knows, and which of them an unknown one may be a slip for. */

import { CHANGING_WORDS } from "../actions/all-verbs.ts";
import { isNumberWord } from "../model/numbers.ts";
import {
  DIRECTIONS,
  EVERYTHING,
  EXCEPT,
  isLink,
  PREPOSITIONS,
  PRONOUNS,
  rankIn,
  type Words,
} from "../model/words.ts";
import type { World } from "../model/world.ts";
import { TOWARDS } from "../nouns/destinations.ts";
import { FILLERS, OTHER } from "../nouns/nouns.ts";
import { matching, type Referent } from "../nouns/referents.ts";
import { isEverywhere, SELF } from "../nouns/surroundings.ts";
import { IDLE_WORDS } from "./idle-words.ts";
import { GRAMMAR_WORDS, lacksNoun, VERB_WORDS, verbIn } from "./lexicon.ts";
import { isSlipOfFinger, mayBeSlipFor, nearest } from "./spelling.ts";

export const AGAIN: Words = ["again", "g", "repeat"];
export const OOPS = "oops";

const SMALL_WORDS: ReadonlySet<string> = new Set(
  [AGAIN, EVERYTHING, EXCEPT, FILLERS, PRONOUNS, TOWARDS, SELF, [OOPS, OTHER]].flat(),
);

/** Whether it is known in every world. */
export const isCommon = (word: string): boolean =>
  [VERB_WORDS, GRAMMAR_WORDS, IDLE_WORDS, SMALL_WORDS].some((words) => words.has(word)) ||
  isLink(word) ||
  isNumberWord(word) ||
  rankIn(word) !== undefined;

export const isKnownWord = ({ words, nameWords }: World, word: string): boolean =>
  isCommon(word) ||
  isEverywhere(word) ||
  [word, word.replace(/s$/, "")].some((form) => words.has(form) || nameWords.has(form));

/** What may have been meant by an unknown word. It is of what is in sight, so it gives no secret away. */
export function suggestionFor(
  unknown: string,
  words: Words,
  scope: readonly Referent[],
  nearby: Words,
): string | undefined {
  const slipsAmong = (known: Iterable<string>): string[] =>
    [...known].filter((word) => mayBeSlipFor(unknown, word));
  if (unknown !== words[0]) {
    const slip = nearest(unknown, slipsAmong([...nearby, ...DIRECTIONS.values(), ...PREPOSITIONS]));
    return slip ?? describedBy(words.slice(words.indexOf(unknown) + 1), scope);
  }
  // With so many verbs, one that is only unknown is often near another, as "learn" is to "lean".
  const fits = (verb: string): boolean =>
    words.length === 1 ||
    verbIn([verb, ...words.slice(1)]) !== undefined ||
    lacksNoun([verb, ...words.slice(1)]);
  const verbs = slipsAmong([...CHANGING_WORDS, ...VERB_WORDS]).filter(
    (verb) => isSlipOfFinger(unknown, verb) && fits(verb),
  );
  const others = slipsAmong([...DIRECTIONS.values(), ...AGAIN, ...nearby]);
  return (
    nearest(unknown, [...verbs, ...others]) ?? parted(unknown, [...nearby, ...DIRECTIONS.values()])
  );
}

/** The oak door, for what follows "wooden" in "open the wooden door". */
function describedBy(rest: Words, scope: readonly Referent[]): string | undefined {
  const end = rest.findIndex(isLink);
  const name = end < 0 ? rest : rest.slice(0, end);
  const [only, ...others] = name.length > 0 ? matching(scope, name) : [];
  return others.length === 0 ? only?.name : undefined;
}

/** "Take ball" for "takeball". */
function parted(word: string, nouns: Words): string | undefined {
  const noun = nouns.find(
    (each) => each.length > 2 && word.endsWith(each) && VERB_WORDS.has(word.slice(0, -each.length)),
  );
  return noun && `${word.slice(0, -noun.length)} ${noun}`;
}
