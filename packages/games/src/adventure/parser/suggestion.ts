import { clauseIn, lacksNoun, PARTICLES, VERBS } from "./grammar.ts";
import { matching, type Referent } from "./scope.ts";
import { AGAIN } from "./sentences.ts";
import { isSlipOfFinger, mayBeSlipFor, nearest } from "./spelling.ts";
import { DIRECTIONS } from "./words.ts";

/** What may have been meant by an unknown word. It is of what is in sight, so it gives no secret away. */
export function suggestionFor(
  unknown: string,
  words: readonly string[],
  scope: readonly Referent[],
  nearby: readonly string[],
): string | undefined {
  const slipsAmong = (known: Iterable<string>): string[] =>
    [...known].filter((word) => mayBeSlipFor(unknown, word));
  if (unknown !== words[0]) {
    const slip = nearest(unknown, slipsAmong([...nearby, ...DIRECTIONS.values(), ...PARTICLES]));
    return slip ?? describedBy(words.slice(words.indexOf(unknown) + 1), scope);
  }
  // With so many verbs, one that is only unknown is often near another, as "learn" is to "lean".
  const fits = (verb: string): boolean =>
    words.length === 1 ||
    clauseIn([verb, ...words.slice(1)]) !== undefined ||
    lacksNoun([verb, ...words.slice(1)]);
  const verbs = slipsAmong(VERBS).filter((verb) => isSlipOfFinger(unknown, verb) && fits(verb));
  const others = slipsAmong([...DIRECTIONS.values(), ...AGAIN, ...nearby]);
  return (
    nearest(unknown, [...verbs, ...others]) ?? parted(unknown, [...nearby, ...DIRECTIONS.values()])
  );
}

/** The oak door, for what follows "wooden" in "open the wooden door". */
function describedBy(rest: readonly string[], scope: readonly Referent[]): string | undefined {
  const end = rest.findIndex((word) => PARTICLES.has(word));
  const name = end < 0 ? rest : rest.slice(0, end);
  const [only, ...others] = name.length > 0 ? matching(scope, name) : [];
  return others.length === 0 ? only?.name : undefined;
}

/** "Take ball" for "takeball". */
function parted(word: string, nouns: readonly string[]): string | undefined {
  const noun = nouns.find(
    (each) => each.length > 2 && word.endsWith(each) && VERBS.has(word.slice(0, -each.length)),
  );
  return noun && `${word.slice(0, -noun.length)} ${noun}`;
}
