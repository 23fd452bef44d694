/** What is there in any world, though no file lists it. */
import type { Nouns } from "./nouns.ts";
import { answersTo } from "./scope.ts";
import { ARTICLES } from "./words.ts";

const BODY =
  /^(head|face|hair|nose|mouth|teeth|tongue|neck|back|body|foot|feet|(eye|ear|shoulder|arm|elbow|wrist|hand|finger|thumb|fist|leg|knee|toe)s?)$/;
const AROUND = /^(floor|ground|walls?|ceiling|roof|sky|air|corners?|surroundings)$/;

export const isEverywhere = (word: string): boolean => BODY.test(word) || AROUND.test(word);

function isOneOf(kind: RegExp, { scope }: Nouns, phrase: readonly string[] = []): boolean {
  const [word = "", ...more] = phrase.filter(
    (each) => !/^(bare|own|your|left|right)$/.test(each) && !ARTICLES.includes(each),
  );
  return more.length === 0 && kind.test(word) && !scope.some((thing) => answersTo(thing, word));
}

/** Not if a thing here has that name. */
export const namesBodyPart = (nouns: Nouns, phrase: readonly string[] | undefined): boolean =>
  isOneOf(BODY, nouns, phrase);

export const namesSurroundings = (nouns: Nouns, phrase: readonly string[] | undefined): boolean =>
  isOneOf(AROUND, nouns, phrase);
