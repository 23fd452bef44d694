/** Finds the most useful thing to say of a command that wasn't understood. */

import type { Misunderstood } from "../model/events.ts";
import { isDark } from "../model/holds.ts";
import type { Id } from "../model/ids.ts";
import { wordingNow } from "../model/text-choices.ts";
import { roomHere } from "../model/whereabouts.ts";
import { isLink, PRONOUNS, pluralOf, type Words, wordsOf } from "../model/words.ts";
import type { World } from "../model/world.ts";
import { roomOf } from "../model/world.ts";
import { misunderstood, type Nouns } from "../nouns/nouns.ts";
import { answersTo } from "../nouns/referents.ts";
import { ROLES, type Role } from "../nouns/roles.ts";
import { isEverywhere } from "../nouns/surroundings.ts";
import { VERB_WORDS } from "./lexicon.ts";
import { isCommon, isKnownWord, suggestionFor } from "./vocabulary.ts";

/** Kinds of line that no world acts on without a rule, each with a reply that says what to do. */
const KINDS: readonly (readonly [RegExp, Misunderstood["reason"]])[] = [
  [
    /^((go|walk|run|head|move|step|turn|look|face)( to)?( the| my)? )?(left|right|forwards?|backwards?|ahead|straight( on| ahead)?|onwards?)$/,
    "noBearing",
  ],
  [
    /^(go|walk|run|move)( (a?round|about|past|behind|under)\b.*| away| somewhere| anywhere)$/,
    "noBearing",
  ],
  [
    /^(how|why|when|what|whats|who|whos|where|which|is|are|am|does|do (i|you)|should)\b/,
    "question",
  ],
  [/^(dont|do not|never|im|i am|i dont|i cant|this is|that is|thats) /, "remark"],
  [/^((enter|input|press|push|key in) )?\d+$/, "number"],
  [
    /^(pronouns|nouns|notify|objects|places|verify|menu|options|settings|walkthrough|solution|hints|die|win)( on| off)?$/,
    "noSuchCommand",
  ],
];

/** What anyone can see might be done with a thing, so that none of it gives a secret away. */
const USES: readonly (readonly [string, Role])[] = [
  ["examine", () => true],
  ["take", ROLES.takeable],
  ["drop", ROLES.unworn],
  ["open", ROLES.shut],
  ["close", ROLES.open],
  ["light", ROLES.unlit],
  ["talk to", ROLES.monster],
];

/** `words` are the plain ones of the command, and `typed` are all that the player gave. */
export function explained(
  nouns: Nouns,
  typed: Words,
  words: Words,
  first: Misunderstood,
): Misunderstood {
  if (first.reason === "absent") return first;
  const failure = strangeWord(nouns, words, first) ?? withoutDenial(nouns, words, first);
  const texts = [typed, words].map((each) => each.join(" "));
  const kind = KINDS.find(([pattern]) => texts.some((text) => pattern.test(text)));
  // "What is a grue" was read well enough, and it is the noun that is at fault.
  const lacksThing =
    /^(what is|who is|whats) /.test(words.join(" ")) && failure.words !== undefined;
  if (/^\d$/.test(words.join(" ")) && hasMenus(nouns.now.world)) return misunderstood("noMenu");
  if (kind !== undefined && !lacksThing) return misunderstood(kind[1]);
  const { reason, suggestion } = failure;
  const isStrangeVerb = reason === "unknownWord" && failure.words === words[0] && !suggestion;
  const isStrangeUse = reason === "noPattern" && VERB_WORDS.has(words[0] ?? "");
  const thing = isStrangeVerb || isStrangeUse ? firstThingIn(nouns, words.slice(1)) : undefined;
  if (thing === undefined) return failure;
  const verbs = USES.filter(([, suits]) => suits(nouns.now, thing)).map(([verb]) => verb);
  return { ...failure, offer: { thing, verbs } };
}

const hasMenus = ({ rules }: World): boolean =>
  [...rules.values()].some(({ menu }) => menu.length > 0);

/** If no noun is missing, it is the sentence that is at fault, and "You can't see any" would be false. */
function withoutDenial(nouns: Nouns, words: Words, failure: Misunderstood): Misunderstood {
  if (failure.reason !== "notHere") return failure;
  if (/^\d+$/.test(failure.words ?? "")) return misunderstood("noPattern");
  if (failure.words !== undefined) return twoNounsIn(nouns, words, failure.words) ?? failure;
  const isAccountedFor = (word: string): boolean =>
    !PRONOUNS.includes(word) &&
    (isCommon(word) || nouns.scope.some((thing) => answersTo(thing, word)));
  return words.every(isAccountedFor) ? misunderstood("noPattern") : failure;
}

/** In "take crate dial", neither is missing. */
function twoNounsIn(nouns: Nouns, words: Words, missing: string): Misunderstood | undefined {
  const name = missing.split(" ");
  const isNoun = (part: Words): boolean => nouns.afresh().many(part, []).isOk();
  const endsNoun = (word: string): boolean =>
    PRONOUNS.includes(word) || nouns.scope.some(({ heads }) => heads.includes(word));
  const last = name.findIndex(
    (word, at) => endsNoun(word) && isNoun(name.slice(0, at + 1)) && isNoun(name.slice(at + 1)),
  );
  if (last < 0 || !words.join(" ").endsWith(missing)) return undefined;
  return misunderstood("partly", words.slice(0, last + 1 - name.length).join(" "));
}

/** The first word that the game doesn't know is the likeliest cause of any failure. */
function strangeWord(
  { now, scope }: Nouns,
  sentence: Words,
  { reason }: Misunderstood,
): Misunderstood | undefined {
  const { world } = now;
  const { heading, description, brief, exits } = roomHere(now);
  const ways = exits.filter(({ hidden }) => !hidden).flatMap(({ way }) => wordsOf(way));
  const nearby = [...scope.flatMap(({ words, plurals }) => [...words, ...plurals]), ...ways];
  const words = sentence.flatMap(wordsOf);
  const foreign = words.filter(
    (word) => !isCommon(word) && !nearby.includes(word) && !nearby.includes(pluralOf(word)),
  );
  if (foreign.length === 0) return undefined;

  const prose = isDark(now)
    ? []
    : [heading, description, brief].flatMap((text) => wordsOf(wordingNow(now, text)));
  const isScenery = (word: string): boolean =>
    isEverywhere(word) || prose.includes(word) || prose.includes(pluralOf(word));
  if (reason === "notHere" && foreign.every(isScenery)) {
    return misunderstood("onlyScenery", foreign.join(" "));
  }
  const beyond = exits.flatMap(({ choices }) => choices.map(({ to }) => roomOf(world, to).name));
  const places = beyond.flatMap(wordsOf);
  const unknown = foreign.find((word) => !isKnownWord(world, word) && !places.includes(word));
  if (unknown === undefined) return undefined;
  const suggestion = suggestionFor(unknown, words, scope, nearby);
  return { ...misunderstood("unknownWord", unknown), ...(suggestion && { suggestion }) };
}

/** In the first of the phrases between prepositions that names one. */
function firstThingIn(nouns: Nouns, words: Words): Id | undefined {
  const phrases: string[][] = [[]];
  for (const word of words) {
    if (isLink(word)) phrases.push([]);
    else phrases.at(-1)?.push(word);
  }
  return phrases.flatMap((phrase) => nouns.afresh().one(phrase, []).unwrapOr([]))[0];
}
